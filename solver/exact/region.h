#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// The free squares near some chosen ones, on a board that is too large to be treated as one graph.
class Region {
public:
    /// Holds the free squares that are at most `radius` rows and columns from a centre.
    Region(const Board& board, std::span<const Square> centres, int radius, WorkMeter& meter);

    /// In reading order, which is also their order as the vertices of a MoveGraph.
    const std::vector<Square>& squares() const { return m_squares; }
    int size() const { return static_cast<int>(m_squares.size()); }
    bool contains(Square square) const { return m_isInside[m_size.indexOf(square)]; }

private:
    BoardSize m_size;
    std::vector<bool> m_isInside;
    std::vector<Square> m_squares;
};

/// The marks, and squares at most `spacing` apart along a line from each to the nearest that comes before it in reading
/// order. So the Region around them is connected.
std::vector<Square> withCorridors(std::vector<Square> marks, int spacing, WorkMeter& meter);

} // namespace kt
