#include "solver/exact/move_graph.h"

#include <algorithm>

namespace kt {

MoveGraph::MoveGraph(const Board& board, WorkMeter& meter) : m_size(board.size())
{
    addSquares(board, meter);
    buildAdjacencyLists(meter);
}

MoveGraph::MoveGraph(const PathProblem& problem, WorkMeter& meter) : m_size(problem.board.size())
{
    addSquares(problem.board, meter);
    addHubChain(problem, false);
    buildAdjacencyLists(meter);
}

MoveGraph::MoveGraph(const PathProblem& problem, std::span<const Square> inside, const Outside& outside,
                     WorkMeter& meter)
    : m_size(problem.board.size()), m_outsideCount(static_cast<int>(outside.colours.size())),
      m_vertexOfSquare(m_size.area(), none)
{
    for (const Square square : inside) {
        meter.work();
        addSquare(square);
    }
    m_colours.insert(m_colours.end(), outside.colours.begin(), outside.colours.end());
    m_ends.insert(m_ends.end(), outside.edges.begin(), outside.edges.end());
    addHubChain(problem, outside.mayHoldEnd);
    buildAdjacencyLists(meter);
}

void MoveGraph::addSquares(const Board& board, WorkMeter& meter)
{
    m_vertexOfSquare.assign(m_size.area(), none);
    // All the memory is reserved first, because the work cannot be cancelled while a growing vector copies itself.
    m_ends.reserve(std::size_t{5} * board.freeCount());
    m_squares.reserve(board.freeCount());
    auto hole = board.blocked().begin();
    for (int index = 0; index < m_size.area(); ++index) {
        meter.work();
        const Square square = m_size.squareAt(index);
        if (hole != board.blocked().end() && *hole == square)
            ++hole;
        else
            addSquare(square);
    }
}

void MoveGraph::addSquare(Square square)
{
    m_vertexOfSquare[m_size.indexOf(square)] = vertexCount();
    for (const Offset offset : knightOffsets) {
        if (m_size.contains(square + offset) && vertexOf(square + offset) != none)
            m_ends.push_back({vertexOf(square + offset), vertexCount()});
    }
    m_squares.push_back(square);
    m_colours.push_back(kt::colourOf(square));
}

void MoveGraph::addHubChain(const PathProblem& problem, bool mayEndOutside)
{
    // A closed tour is already a cycle and needs no extra vertices, unless it has two squares and so only one edge.
    if (problem.home == problem.start && !problem.end && vertexCount() > 2)
        return;
    const int squares = vertexCount();
    Vertex hub = vertexOf(problem.start);
    for (int extra = 0; extra < 2 + squares % 2; ++extra) {
        m_ends.push_back({hub, vertexCount()});
        m_colours.push_back(opposite(m_colours[hub]));
        hub = vertexCount() - 1;
    }
    for (Vertex vertex = 0; vertex < squares; ++vertex) {
        if (m_colours[vertex] != m_colours[hub] &&
            (isSquare(vertex) ? problem.mayEndOn(m_squares[vertex]) : mayEndOutside))
            m_ends.push_back({vertex, hub});
    }
}

/// Builds the adjacency lists by counting sort, so that each vertex's arcs lie together in one array.
void MoveGraph::buildAdjacencyLists(WorkMeter& meter)
{
    m_firstArc.assign(vertexCount() + 1, 0);
    for (const auto& ends : m_ends) {
        meter.work();
        ++m_firstArc[ends[0]];
        ++m_firstArc[ends[1]];
    }
    m_arcs.reserve(2 * m_ends.size());
    for (int& first : m_firstArc) {
        meter.work();
        m_arcs.resize(m_arcs.size() + first);
        first = static_cast<int>(m_arcs.size());
    }
    for (Edge edge = edgeCount() - 1; edge >= 0; --edge) {
        meter.work();
        for (const Vertex vertex : m_ends[edge])
            m_arcs[--m_firstArc[vertex]] = {across(edge, vertex), edge};
    }
}

Edge MoveGraph::edgeBetween(Vertex one, Vertex other) const
{
    // Search the arcs of the lower-numbered vertex, because the last vertex may be joined to very many squares.
    for (const Arc arc : arcsOf(std::min(one, other))) {
        if (arc.to == std::max(one, other))
            return arc.edge;
    }
    return none;
}

Edge MoveGraph::imageOf(Edge edge, Symmetry symmetry) const
{
    return edgeBetween(turned(squareOf(m_ends[edge][0]), m_size, symmetry),
                       turned(squareOf(m_ends[edge][1]), m_size, symmetry));
}

bool MoveGraph::isBalanced() const
{
    return 2 * std::ranges::count(m_colours, Colour::Even) == vertexCount();
}

} // namespace kt
