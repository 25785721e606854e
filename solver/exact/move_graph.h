#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/work_meter.h"

namespace kt {

using Vertex = std::int32_t;
using Edge = std::int32_t;
inline constexpr std::int32_t none = -1;

/// The graph of the knight's moves, built so that every tour is a Hamiltonian cycle: a cycle through all the vertices.
///
/// The free squares are the first vertices, in reading order. For an open tour, a short chain of extra vertices leads
/// from the start to a hub vertex, which is joined to every square on which the tour may end:
///
///     start --- extra --- hub --- each possible end
///
/// The chain has one more vertex if the number of squares is odd, so that every edge still joins opposite colours.
class MoveGraph {
public:
    struct Arc {
        Vertex to;
        Edge edge;
    };

    /// Extra vertices that replace the squares outside the part of the board being solved. They follow the squares.
    struct Outside {
        std::vector<Colour> colours{};
        std::vector<std::array<Vertex, 2>> edges{};
        bool mayHoldEnd = false;
    };

    /// Builds the graph of only the free squares and their moves, with no extra vertices.
    MoveGraph(const Board& board, WorkMeter& meter);
    MoveGraph(const PathProblem& problem, WorkMeter& meter);
    /// Builds the graph of a part of the board. `inside` lists its squares row by row, and must include the start.
    MoveGraph(const PathProblem& problem, std::span<const Square> inside, const Outside& outside, WorkMeter& meter);

    int vertexCount() const { return static_cast<int>(m_colours.size()); }
    int edgeCount() const { return static_cast<int>(m_ends.size()); }
    std::span<const Arc> arcsOf(Vertex vertex) const
    {
        return {m_arcs.begin() + m_firstArc[vertex], m_arcs.begin() + m_firstArc[vertex + 1]};
    }
    const std::array<Vertex, 2>& endsOf(Edge edge) const { return m_ends[edge]; }
    Vertex across(Edge edge, Vertex from) const { return m_ends[edge][m_ends[edge][0] == from ? 1 : 0]; }
    /// Returns the edge that joins two vertices, or `none` if they are not neighbours.
    Edge edgeBetween(Vertex one, Vertex other) const;
    Colour colourOf(Vertex vertex) const { return m_colours[vertex]; }

    bool isSquare(Vertex vertex) const { return vertex < std::ssize(m_squares); }
    bool isOutside(Vertex vertex) const { return !isSquare(vertex) && !isOnHubChain(vertex); }
    Square squareOf(Vertex vertex) const { return m_squares[vertex]; }
    Vertex vertexOf(Square square) const { return m_vertexOfSquare[m_size.indexOf(square)]; }
    Edge edgeBetween(Square one, Square other) const { return edgeBetween(vertexOf(one), vertexOf(other)); }
    /// Returns the edge to which the rotation `symmetry` maps a knight's move. The board must have that symmetry.
    Edge imageOf(Edge edge, Symmetry symmetry) const;
    /// Says whether both colours have equally many vertices, which a cycle through all the vertices needs.
    bool isBalanced() const;
    /// Says whether the tour is itself the cycle, so that no extra vertices lead from its end back to its start.
    bool isPlainCycle() const { return !isOnHubChain(vertexCount() - 1); }

private:
    bool isOnHubChain(Vertex vertex) const { return vertex >= std::ssize(m_squares) + m_outsideCount; }
    void addSquares(const Board& board, WorkMeter& meter);
    void addSquare(Square square);
    void addHubChain(const PathProblem& problem, bool mayEndOutside);
    void buildAdjacencyLists(WorkMeter& meter);

    BoardSize m_size;
    std::vector<Square> m_squares;
    int m_outsideCount = 0;
    std::vector<Vertex> m_vertexOfSquare;
    std::vector<Colour> m_colours;
    std::vector<std::array<Vertex, 2>> m_ends;
    std::vector<int> m_firstArc;
    std::vector<Arc> m_arcs;
};

} // namespace kt
