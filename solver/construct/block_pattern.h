#pragma once

#include "solver/construct/block_layout.h"
#include "solver/proof/existence.h"

#include <map>

namespace kt {

/// A move in one block of the board (the parent) that the tour can replace by a detour through a neighbouring block
/// (the child). It is a move at a corner: a corner has only two moves in its block, so every path through it uses both.
///
///         parent     |     child
///     . . . . . . C  |  . . . . . .        The parent's move from its corner C to the inner square I is dropped.
///     . . . . . . .  |  . . . . . .        In its place the tour goes from C to a, through every square of the
///     . . . . . I .  |  a . . . . .        child to b, and from b to I. If the parent reaches I first, the child's
///     . . . . . . .  |  b . . . . .        path is walked backwards.
struct Port {
    Square corner;
    Square inner;
};

/// Returns the move that a detour on `side` replaces. It is at a top corner for Left and Right, else at a left one.
Port portOf(BoardSize size, Side side);

/// A path that covers one block of the board. It is cut into parts, called legs, at the moves where the tour may make a
/// detour into another block. Within a leg, the move numbers are consecutive.
struct BlockPattern {
    static constexpr int maxLegs = allSides.size() + 1;

    struct Exit {
        Side side;
        /// Says whether the move that the detour replaces goes out of the block's corner, and not into it.
        bool fromCorner;
    };
    struct Place {
        std::uint8_t leg;
        std::uint8_t index;
    };

    /// `entrySide` is the side by which the tour comes in from a neighbouring block, to cover this one and return.
    BlockPattern(BoardSize blockSize, std::vector<Square> squares, std::optional<Side> entrySide);

    BoardSize size;
    std::vector<Square> path;
    std::optional<Side> entry;
    /// For each square of the block, row by row, its index in `path` and the part (leg) of `path` that holds it.
    std::vector<Place> places;
    /// Part i of `path` runs from legStarts[i] up to legStarts[i + 1]. Every part but the last ends at exits[i].
    std::vector<int> legStarts;
    std::vector<Exit> exits;
    std::array<int, allSides.size()> legAfter{};
};

/// A cache of the paths that cover single blocks of the board. Each path is found by a search when it is first needed.
class PatternCache {
public:
    using Id = std::uint16_t;

    explicit PatternCache(Random& random) : m_random(random) {}

    /// Returns a tour of the block that begins on `start` and allows a detour into the next block on each of `sides`.
    Id root(BoardSize size, Square start, Ending ending, SideSet sides);
    /// Returns a path that covers the block as a detour. It replaces one move of the neighbour on the side `entry`.
    Id child(BoardSize size, Side entry, bool fromCorner);
    /// Returns a path from `first` to `last` that covers the block. Neither may be a corner where a detour must begin.
    Id between(BoardSize size, Square first, Square last);

    const BlockPattern& operator[](Id id) const { return m_patterns[id]; }
    std::vector<BlockPattern> release() { return std::move(m_patterns); }

private:
    static constexpr int sideLimit = maxBlockSide + 1;

    Id add(BoardSize size, std::vector<Square> path, std::optional<Side> entry);
    const std::vector<Square>& pathFromLeft(BoardSize size);

    Random& m_random;
    std::vector<BlockPattern> m_patterns;
    std::map<BoardSize, std::vector<Square>> m_pathsFromLeft;
    std::map<std::tuple<BoardSize, Square, Square>, Id> m_between;
    std::array<std::optional<Id>, allSides.size() * 2 * sideLimit * sideLimit> m_children{};
};

/// The move of the block to the left that a detour through this block replaces, in this block's coordinates.
inline constexpr Port portToTheLeft{{0, -1}, {2, -2}};

} // namespace kt
