#pragma once

#include "solver/construct/block_layout.h"
#include "solver/proof/existence.h"

#include <map>

namespace kt {

/// The move of a block's path at which the tour can make a detour through the neighbouring block. A corner has only two
/// moves within its block, so every path through the corner uses both, and one of them serves as the port.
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

/// Returns a block's port on one side. Left and right ports are at its top corners, the others at its left corners.
Port portOf(BoardSize size, Side side);

/// A path that covers one block. The ports cut the path into parts, called legs. The tour may make a detour into
/// another block between two legs, but within a leg the move numbers are consecutive.
struct BlockPattern {
    static constexpr int maxLegs = allSides.size() + 1;

    struct Exit {
        Side side;
        /// Says whether the path reaches the port's corner before the port's inner square.
        bool fromCorner;
    };
    struct Place {
        std::uint8_t leg;
        std::uint8_t index;
    };

    /// `entrySide` is the side on which the parent block lies. It is empty for a root block, which has no parent.
    BlockPattern(BoardSize blockSize, std::vector<Square> squares, std::optional<Side> entrySide);

    BoardSize size;
    std::vector<Square> path;
    std::optional<Side> entry;
    /// For each square of the block, in reading order, its leg and its index in `path`.
    std::vector<Place> places;
    /// Leg i covers `path` from legStarts[i] up to legStarts[i + 1]. Every leg but the last ends at exits[i].
    std::vector<int> legStarts;
    std::vector<Exit> exits;
    std::array<int, allSides.size()> legAfter{};
};

/// A cache of the block patterns that one tour needs. Each pattern is found by a search when it is first needed.
class PatternCache {
public:
    using Id = std::uint16_t;

    explicit PatternCache(Random& random) : m_random(random) {}

    /// Returns a tour of the block that begins on `start` and uses the port on each of `sides`.
    Id root(BoardSize size, Square start, Ending ending, SideSet sides);
    /// Returns a path for a detour from the parent block. Each of its ends is a knight's move from the parent's port.
    Id child(BoardSize size, Side entry, bool fromCorner);
    /// Returns a path from `first` to `last`. Neither square may be a corner whose port is needed.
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

/// The right port of the block to the left, in the coordinates of the block that the port leads into.
inline constexpr Port portToTheLeft{{0, -1}, {2, -2}};

} // namespace kt
