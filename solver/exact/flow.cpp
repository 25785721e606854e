#include "solver/exact/flow.h"

#include <queue>

namespace kt {
namespace {

/// Drops what has been removed, and makes room for what has been forced.
void conform(TwoFactor& factor, const EdgeStates& states, WorkMeter& meter)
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

/// Goldberg and Tarjan's push-relabel method. A vertex that lacks a link takes one from the neighbour that is nearest
/// to some vertex with room. If that neighbour is full it lets another link go, so the lack moves on, always downhill.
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
            // The heights drift below the true distances, and measuring those afresh costs about as much as these
            // pushes.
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
    /// Breadth first, backwards from every vertex that has room.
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

    /// Raises the vertex to just above the lowest that it can reach, and returns the way there, if there is one.
    std::optional<MoveGraph::Arc> relabel(Vertex vertex, std::optional<MoveGraph::Arc> lowest = {})
    {
        for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
            if (mayLeave(m_factor, m_states, m_colour, vertex, arc.edge) &&
                (!lowest || m_heights[arc.to] < m_heights[lowest->to]))
                lowest = arc;
        }
        m_heights[vertex] = lowest ? std::min(m_heights[lowest->to] + 1, m_unreachable) : m_unreachable;
        return m_heights[vertex] == m_unreachable ? std::nullopt : lowest;
    }

    /// False if no vertex with room can be reached from it.
    bool push(Vertex vertex)
    {
        const auto taken = relabel(vertex);
        if (!taken)
            return false;
        if (m_factor.isFull(taken->to)) {
            // Its best way on may be straight back, and then nothing changes but its height.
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
    /// No vertex is nearer than its height to one that has room.
    std::vector<int> m_heights;
    std::queue<Vertex> m_lacking;
    std::vector<Vertex> m_queue;
};

} // namespace

std::optional<Vertex> completeByFlow(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter)
{
    conform(factor, states, meter);
    return PushRelabel(factor, states, colour, meter).run();
}

} // namespace kt
