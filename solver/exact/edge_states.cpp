#include "solver/exact/edge_states.h"

namespace kt {

EdgeStates::EdgeStates(const MoveGraph& graph) : m_graph(&graph), m_states(graph.edgeCount(), State::Open)
{
    m_vertices.reserve(graph.vertexCount());
    for (Vertex vertex = 0; vertex < graph.vertexCount(); ++vertex) {
        m_vertices.push_back({.open = static_cast<int>(graph.arcsOf(vertex).size()), .farEnd = vertex});
        if (m_vertices.back().open <= 2)
            m_toExamine.push_back(vertex);
    }
}

void EdgeStates::decide(Edge edge, State state)
{
    m_states[edge] = state;
    for (const Vertex vertex : m_graph->endsOf(edge)) {
        --m_vertices[vertex].open;
        m_vertices[vertex].forced += state == State::Forced ? 1 : 0;
        m_toExamine.push_back(vertex);
    }
}

void EdgeStates::remove(Edge edge)
{
    m_isContradictory = m_isContradictory || m_states[edge] == State::Forced;
    if (isOpen(edge))
        decide(edge, State::Removed);
}

void EdgeStates::force(Edge edge)
{
    if (m_states[edge] == State::Forced)
        return;
    const auto [one, other] = m_graph->endsOf(edge);
    if (!isOpen(edge) || forcedAt(one) == 2 || forcedAt(other) == 2) {
        m_isContradictory = true;
        return;
    }
    decide(edge, State::Forced);
    const Vertex head = m_vertices[one].farEnd;
    const Vertex tail = m_vertices[other].farEnd;
    // This edge closes a cycle. Edges that would close a shorter cycle were removed, so this cycle is a whole tour.
    if (head == other)
        return;
    const int length = m_vertices[one].chainLength + m_vertices[other].chainLength;
    m_vertices[head].farEnd = tail;
    m_vertices[tail].farEnd = head;
    m_vertices[head].chainLength = m_vertices[tail].chainLength = length;
    if (const Edge closing = m_graph->edgeBetween(head, tail);
        closing != none && closing != edge && length < m_graph->vertexCount())
        remove(closing);
}

bool EdgeStates::propagate(WorkMeter& meter)
{
    while (!m_toExamine.empty() && !m_isContradictory) {
        meter.work();
        const Vertex vertex = m_toExamine.back();
        m_toExamine.pop_back();
        const VertexState tally = m_vertices[vertex];
        if (tally.forced + tally.open < 2)
            m_isContradictory = true;
        if (tally.open == 0 || (tally.forced < 2 && tally.forced + tally.open > 2))
            continue;
        for (const MoveGraph::Arc arc : m_graph->arcsOf(vertex)) {
            if (isOpen(arc.edge))
                tally.forced == 2 ? remove(arc.edge) : force(arc.edge);
        }
    }
    return !m_isContradictory;
}

} // namespace kt
