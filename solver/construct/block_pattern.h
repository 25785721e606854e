#pragma once

#include "solver/construct/block_layout.h"
#include "solver/proof/existence.h"

#include <map>

namespace kt {

/// A corner has only two moves in its block, so a path through the corner uses both. One of them is the port to the
/// block beside it: the tour leaves by one of its squares, covers that block, and comes back to the other.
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

/// Left and right ports are at the top corners, top and bottom ports at the left corners.
Port portOf(BoardSize size, Side side);

/// A path that covers one block. Its ports cut it into legs. The tour may go off into another block between two legs,
/// but within a leg its move numbers are consecutive.
struct BlockPattern {
    static constexpr int maxLegs = allSides.size() + 1;

    struct Exit {
        Side side;
        /// Whether the path reaches the port's corner before its inner square.
        bool fromCorner;
    };
    struct Place {
        std::uint8_t leg;
        std::uint8_t index;
    };

    /// `entry` is the side on which the parent lies; a block on the way from the start to the end has none.
    BlockPattern(BoardSize blockSize, std::vector<Square> squares, std::optional<Side> entrySide);

    BoardSize size;
    std::vector<Square> path;
    std::optional<Side> entry;
    /// In reading order.
    std::vector<Place> places;
    /// Leg i covers the indices from legStarts[i] up to legStarts[i + 1], and all but the last end at exits[i].
    std::vector<int> legStarts;
    std::vector<Exit> exits;
    std::array<int, allSides.size()> legAfter{};
};

/// Finds the patterns that one tour needs, each once, by search.
class PatternBook {
public:
    using Id = std::uint16_t;

    explicit PatternBook(Random& random) : m_random(random) {}

    /// A tour of the block from `start` that passes the ports on `sides`.
    Id root(BoardSize size, Square start, Ending ending, SideSet sides);
    /// A path that begins beside one square of the parent's port and ends beside the other.
    Id child(BoardSize size, Side entry, bool fromCorner);
    /// A path between two given squares. Neither may be a corner whose port is needed.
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

/// The port of the block to the left, in this block's coordinates.
inline constexpr Port portToTheLeft{{0, -1}, {2, -2}};

} // namespace kt
