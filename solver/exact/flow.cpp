#include "solver/exact/flow.h"

#include <queue>

namespace kt {
namespace {

/// Makes `factor` agree with `states`: drops the removed edges, and adds the forced ones, dropping others to make room.
void applyEdgeStates(TwoFactor& factor, const EdgeStates& states, WorkMeter& meter)
{
    const MoveGraph& graph = factor.graph();
    for (Edge edge = 0; edge < graph.edgeCount(); ++edge) {
        meter.work();
        if (states[edge] == EdgeStates::State::Removed && factor.has(edge))
            factor.drop(edge);
        if (states[edge] != EdgeStates::State::Forced || factor.has(edge))
            continue;
        for (const Vertex vertex : graph.endsOf(edge)) {
            const auto links = factor.linksOf(vertex);
            if (factor.isFull(vertex))
                factor.drop(states[links[0]] == EdgeStates::State::Forced ? links[1] : links[0]);
        }
        factor.add(edge);
    }
}

/// Maximum flow by Goldberg and Tarjan's push-relabel method. A vertex with fewer than two links (chosen edges) links
/// to the neighbour of least height. If that neighbour has two already, it drops one, and another vertex lacks a link.
/// Invariant: a vertex's height never exceeds its distance to a vertex of the other colour that has room for a link.
class PushRelabel {
public:
    PushRelabel(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter)
        : m_graph(factor.graph()), m_factor(factor), m_states(states), m_colour(colour), m_meter(meter),
          m_unreachable(m_graph.vertexCount())
    {
    }

    std::optional<Vertex> run()
    {
        for (Vertex vertex = 0; vertex < m_graph.vertexCount(); ++vertex) {
            if (m_graph.colourOf(vertex) == m_colour && !m_factor.isFull(vertex))
                m_lacking.push(vertex);
        }
        for (int pushes = 0; !m_lacking.empty(); ++pushes) {
            m_meter.work();
            // The heights are estimates of distances and become too low, so they are recomputed at intervals (global
            // relabelling). The interval is chosen so that this takes about half of the time.
            if (pushes % (m_graph.vertexCount() / 2 + 1) == 0)
                measureHeights();
            const Vertex vertex = m_lacking.front();
            m_lacking.pop();
            if (!m_factor.isFull(vertex) && !push(vertex))
                return vertex;
        }
        return std::nullopt;
    }

private:
    /// Sets each height to the distance to a vertex of the other colour that lacks an edge, by breadth-first search.
    void measureHeights()
    {
        m_heights.assign(m_graph.vertexCount(), m_unreachable);
        m_queue.clear();
        for (Vertex vertex = 0; vertex < m_graph.vertexCount(); ++vertex) {
            if (m_graph.colourOf(vertex) != m_colour && !m_factor.isFull(vertex)) {
                m_heights[vertex] = 0;
                m_queue.push_back(vertex);
            }
        }
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            m_meter.work();
            const Vertex to = m_queue[next];
            const bool arrivesByLink = m_graph.colourOf(to) == m_colour;
            for (const MoveGraph::Arc arc : m_graph.arcsOf(to)) {
                if (m_heights[arc.to] == m_unreachable && m_factor.has(arc.edge) == arrivesByLink &&
                    m_states.isOpen(arc.edge)) {
                    m_heights[arc.to] = m_heights[to] + 1;
                    m_queue.push_back(arc.to);
                }
            }
        }
    }

    /// Sets the vertex's height (estimated distance to a vertex that can take another edge) to one above its lowest
    /// usable neighbour's, and returns the arc to that neighbour. Returns nothing if no vertex in reach has room.
    std::optional<MoveGraph::Arc> relabel(Vertex vertex, std::optional<MoveGraph::Arc> lowest = {})
    {
        for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
            if (isResidualArc(m_factor, m_states, m_colour, vertex, arc.edge) &&
                (!lowest || m_heights[arc.to] < m_heights[lowest->to]))
                lowest = arc;
        }
        m_heights[vertex] = lowest ? std::min(m_heights[lowest->to] + 1, m_unreachable) : m_unreachable;
        return m_heights[vertex] == m_unreachable ? std::nullopt : lowest;
    }

    /// Tries to give the vertex one more chosen edge. Returns false if no vertex in reach can take another edge.
    bool push(Vertex vertex)
    {
        const auto taken = relabel(vertex);
        if (!taken)
            return false;
        if (m_factor.isFull(taken->to)) {
            // The neighbour has two edges and must drop one. If its best arc leads back here, only its height changes.
            const auto given = relabel(taken->to, MoveGraph::Arc{vertex, taken->edge});
            if (given && given->to != vertex) {
                m_factor.drop(given->edge);
                m_lacking.push(given->to);
            }
        }
        if (!m_factor.isFull(taken->to))
            m_factor.add(taken->edge);
        if (!m_factor.isFull(vertex))
            m_lacking.push(vertex);
        return true;
    }

    const MoveGraph& m_graph;
    TwoFactor& m_factor;
    const EdgeStates& m_states;
    Colour m_colour;
    WorkMeter& m_meter;
    int m_unreachable;
    /// For each vertex, a lower bound on its distance to a vertex of the other colour with fewer than two chosen edges.
    std::vector<int> m_heights;
    std::queue<Vertex> m_lacking;
    std::vector<Vertex> m_queue;
};

} // namespace

std::optional<Vertex> completeByFlow(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter)
{
    applyEdgeStates(factor, states, meter);
    return PushRelabel(factor, states, colour, meter).run();
}

} // namespace kt
