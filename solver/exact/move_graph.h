#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/work_meter.h"

namespace kt {

using Vertex = std::int32_t;
using Edge = std::int32_t;
inline constexpr std::int32_t none = -1;

/// A path problem as a graph in which every answer is a cycle through all the vertices.
///
/// The free squares come first, in reading order. For an open tour, a short chain of extra vertices leads from the
/// start to a hub, which is joined to every square on which the tour may end:
///
///     start --- extra --- hub --- each possible end
///
/// The chain has one more link if the number of squares is odd, so that every edge still joins the two colours.
class MoveGraph {
public:
    struct Arc {
        Vertex to;
        Edge edge;
    };

    /// Vertices that stand for the squares outside a part of the board. They are numbered after those inside.
    struct Outside {
        std::vector<Colour> colours{};
        std::vector<std::array<Vertex, 2>> edges{};
        bool mayHoldEnd = false;
    };

    /// The squares and their moves alone.
    MoveGraph(const Board& board, WorkMeter& meter);
    MoveGraph(const PathProblem& problem, WorkMeter& meter);
    /// `inside` is in reading order, and holds the start.
    MoveGraph(const PathProblem& problem, std::span<const Square> inside, const Outside& outside, WorkMeter& meter);

    int vertexCount() const { return static_cast<int>(m_colours.size()); }
    int edgeCount() const { return static_cast<int>(m_ends.size()); }
    std::span<const Arc> arcsOf(Vertex vertex) const
    {
        return {m_arcs.begin() + m_firstArc[vertex], m_arcs.begin() + m_firstArc[vertex + 1]};
    }
    const std::array<Vertex, 2>& endsOf(Edge edge) const { return m_ends[edge]; }
    Vertex across(Edge edge, Vertex from) const { return m_ends[edge][m_ends[edge][0] == from ? 1 : 0]; }
    /// Or `none`.
    Edge edgeBetween(Vertex one, Vertex other) const;
    Colour colourOf(Vertex vertex) const { return m_colours[vertex]; }

    bool isSquare(Vertex vertex) const { return vertex < std::ssize(m_squares); }
    bool isOutside(Vertex vertex) const { return !isSquare(vertex) && !isWayBack(vertex); }
    Square squareOf(Vertex vertex) const { return m_squares[vertex]; }
    Vertex vertexOf(Square square) const { return m_vertexOfSquare[m_size.indexOf(square)]; }
    /// The edge of a knight's move between two free squares.
    Edge edgeBetween(Square one, Square other) const { return edgeBetween(vertexOf(one), vertexOf(other)); }
    /// Where a turn takes the edge of a knight's move. The board must have that symmetry.
    Edge imageOf(Edge edge, Symmetry symmetry) const;
    /// Whether there are as many vertices of one colour as of the other, as a cycle through all needs.
    bool isBalanced() const;
    /// Whether the tour is itself the cycle, with no way back to its start.
    bool isPlainCycle() const { return !isWayBack(vertexCount() - 1); }

private:
    bool isWayBack(Vertex vertex) const { return vertex >= std::ssize(m_squares) + m_outsideCount; }
    void addSquares(const Board& board, WorkMeter& meter);
    void addSquare(Square square);
    void addWayBack(const PathProblem& problem, bool mayEndOutside);
    void listArcs(WorkMeter& meter);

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
