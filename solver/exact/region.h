#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// The free squares near some chosen squares, on a board that is too large to be treated as one graph.
class Region {
public:
    /// Makes the region of the free squares that are at most `radius` rows and columns from one of the centres.
    Region(const Board& board, std::span<const Square> centres, int radius, WorkMeter& meter);

    /// Returns the squares in reading order, which is also their order as the vertices of a MoveGraph.
    const std::vector<Square>& squares() const { return m_squares; }
    int size() const { return static_cast<int>(m_squares.size()); }
    bool contains(Square square) const { return m_isInside[m_size.indexOf(square)]; }

private:
    BoardSize m_size;
    std::vector<bool> m_isInside;
    std::vector<Square> m_squares;
};

/// Returns `marks` with lines of squares added, so that the area around the result is connected. Each line leads from a
/// mark to the nearest mark that comes before it in reading order, in steps of at most `spacing`.
std::vector<Square> withCorridors(std::vector<Square> marks, int spacing, WorkMeter& meter);

} // namespace kt
