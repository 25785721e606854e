#include "solver/exact/two_factor.h"

#include <algorithm>

namespace kt {

TwoFactor::TwoFactor(const MoveGraph& graph)
    : m_graph(&graph), m_links(graph.vertexCount(), {none, none}), m_isChosen(graph.edgeCount())
{
}

void TwoFactor::add(Edge edge)
{
    m_isChosen[edge] = 1;
    for (const Vertex vertex : m_graph->endsOf(edge))
        m_links[vertex] = {edge, m_links[vertex][0]};
}

void TwoFactor::drop(Edge edge)
{
    m_isChosen[edge] = 0;
    for (const Vertex vertex : m_graph->endsOf(edge))
        m_links[vertex] = {m_links[vertex][m_links[vertex][0] == edge ? 1 : 0], none};
}

void TwoFactor::flip(std::span<const Edge> edges)
{
    std::vector<Edge> added;
    for (const Edge edge : edges)
        has(edge) ? drop(edge) : added.push_back(edge);
    for (const Edge edge : added)
        add(edge);
}

template <class Visit>
void TwoFactor::walk(Vertex from, Edge first, Visit visit) const
{
    Vertex at = from;
    Edge way = first;
    do {
        visit(at);
        at = m_graph->across(way, at);
        way = m_links[at][m_links[at][0] == way ? 1 : 0];
    } while (at != from);
}

TwoFactor::Cycles TwoFactor::cycles(WorkMeter& meter) const
{
    Cycles cycles{std::vector<int>(m_graph->vertexCount(), none), {}};
    for (Vertex first = 0; first < m_graph->vertexCount(); ++first) {
        if (cycles.ofVertex[first] != none)
            continue;
        cycles.members.emplace_back();
        walk(first, m_links[first][0], [&](Vertex vertex) {
            meter.work();
            cycles.ofVertex[vertex] = cycles.count() - 1;
            cycles.members.back().push_back(vertex);
        });
    }
    return cycles;
}

std::vector<Square> TwoFactor::squaresFrom(Square start, std::optional<Square> second) const
{
    const Vertex from = m_graph->vertexOf(start);
    const Vertex next = m_graph->across(m_links[from][0], from);
    const bool isRightWay =
        m_graph->isSquare(next) && m_graph->squareOf(next) == second.value_or(m_graph->squareOf(next));
    std::vector<Square> squares;
    walk(from, m_links[from][isRightWay ? 0 : 1], [&](Vertex vertex) {
        if (m_graph->isSquare(vertex))
            squares.push_back(m_graph->squareOf(vertex));
    });
    return squares;
}

} // namespace kt
