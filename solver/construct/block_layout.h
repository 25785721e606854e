#pragma once

#include "solver/board/square.h"
#include "solver/support/random.h"

#include <array>
#include <vector>

namespace kt {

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

/// A byte can index the squares of a block of at most this side.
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

/// How one side of the board is cut into stretches. The root stretch holds the start, away from any cut.
struct Cuts {
    /// From 0 to the side's length.
    std::vector<int> bounds;
    int root = 0;

    int count() const { return static_cast<int>(bounds.size()) - 1; }
    int lengthOf(int stretch) const { return bounds[stretch + 1] - bounds[stretch]; }
};

/// Cuts a side of a board that is `across` squares the other way, into lengths whose blocks have the paths needed.
Cuts cutSide(int length, int start, int across);

/// Moves or removes a cut, if need be, so that line `end` is no more beside one than `start` is. For sides of 6 or
/// more.
Cuts clearOf(Cuts cuts, int start, int end);

/// A random spanning tree of a grid of blocks: for each block, the sides that lead to a neighbour in the tree.
/// It comes from recursive division, which keeps stretches of the tour together in rectangles.
std::vector<SideSet> spanningTree(BoardSize blocks, Random& random);

/// The sides by which the tree leads from one block to another.
std::vector<Side> wayThrough(const std::vector<SideSet>& doors, BoardSize blocks, Square from, Square to);

} // namespace kt
