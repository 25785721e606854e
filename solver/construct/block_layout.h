#pragma once

#include "solver/board/square.h"
#include "solver/support/random.h"

#include <array>
#include <vector>

namespace kt {

/// A side of a block. This file cuts a board into rectangular blocks, and joins the blocks in a tree.
enum class Side : std::uint8_t { Left, Right, Top, Bottom };

inline constexpr std::array allSides{Side::Left, Side::Right, Side::Top, Side::Bottom};

constexpr Side opposite(Side side)
{
    return static_cast<Side>(static_cast<unsigned>(side) ^ 1U);
}

constexpr Offset towards(Side side)
{
    constexpr std::array<Offset, allSides.size()> offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return offsets[static_cast<int>(side)];
}

static_assert(opposite(Side::Left) == Side::Right && opposite(Side::Top) == Side::Bottom);
static_assert(towards(Side::Left) == Offset{0, -1} && towards(Side::Top) == Offset{-1, 0});

/// The longest side that a block may have, so that the index of each of its squares fits in a byte.
inline constexpr int maxBlockSide = 16;

class SideSet {
public:
    constexpr void add(Side side) { m_bits |= bit(side); }
    constexpr void remove(Side side) { m_bits &= static_cast<std::uint8_t>(~bit(side)); }
    constexpr bool has(Side side) const { return (m_bits & bit(side)) != 0; }

private:
    static constexpr std::uint8_t bit(Side side)
    {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
    }

    std::uint8_t m_bits = 0;
};

/// The division of the board's rows, or of its columns, into ranges called stretches. Each is one block's side.
struct Cuts {
    /// The positions at which the stretches begin, followed by the length of the whole side.
    std::vector<int> bounds;
    /// The index of the range of rows or columns that holds the tour's start. The start is never next to another range.
    int root = 0;

    int count() const { return static_cast<int>(bounds.size()) - 1; }
    int lengthOf(int stretch) const { return bounds[stretch + 1] - bounds[stretch]; }
};

/// Cuts a side of the board into lengths for which each resulting block can be covered by a knight's path. `start` is
/// the position of the tour's start along this side, and `across` is the length of the other side.
Cuts cutSide(int length, int start, int across);

/// Moves or removes a boundary between blocks, if necessary, so that the tour's first and last squares are not next to
/// one. `start` and `end` are their positions along this side. Both sides of the board must be at least 6 long.
Cuts cutsAvoidingEnds(Cuts cuts, int start, int end);

/// Returns a random spanning tree of a grid of blocks: for each block, the sides that lead to its neighbours in the
/// tree. The method is recursive division, as for a maze: split a rectangle, and open exactly one door between the two
/// parts. This keeps consecutive parts of the tour together in rectangles.
std::vector<SideSet> spanningTree(BoardSize blocks, Random& random);

/// Returns the path from one block to another in the spanning tree `doors`, as the side by which each block is left.
std::vector<Side> pathInTree(const std::vector<SideSet>& doors, BoardSize blocks, Square from, Square to);

} // namespace kt
