#include "solver/exact/alternating_paths.h"

#include <climits>

namespace kt {

AlternatingPaths::AlternatingPaths(const TwoFactor& factor, const EdgeStates& states, WorkMeter& meter)
    : m_factor(factor), m_states(states), m_meter(meter), m_reachedBy(factor.graph().vertexCount(), none)
{
}

bool AlternatingPaths::search(Vertex from, Colour adding, Vertex goal, int reach)
{
    for (const Vertex vertex : m_queue)
        m_reachedBy[vertex] = none;
    m_queue = {from};
    for (std::size_t next = 0; next < m_queue.size() && std::ssize(m_queue) < reach; ++next) {
        m_meter.work();
        const Vertex at = m_queue[next];
        for (const MoveGraph::Arc arc : m_factor.graph().arcsOf(at)) {
            if (m_reachedBy[arc.to] != none || arc.to == from ||
                !isResidualArc(m_factor, m_states, adding, at, arc.edge))
                continue;
            m_reachedBy[arc.to] = arc.edge;
            m_queue.push_back(arc.to);
            if (arc.to == goal)
                return true;
        }
    }
    return false;
}

std::vector<Edge> AlternatingPaths::cycleThrough(Vertex from, MoveGraph::Arc arc, int reach)
{
    const MoveGraph& graph = m_factor.graph();
    if (!search(arc.to, graph.colourOf(from), from, reach))
        return {};
    std::vector<Edge> cycle{arc.edge};
    for (Vertex back = from; back != arc.to; back = graph.across(cycle.back(), back))
        cycle.push_back(m_reachedBy[back]);
    return cycle;
}

const std::vector<Vertex>& AlternatingPaths::reachableFrom(Vertex vertex)
{
    search(vertex, m_factor.graph().colourOf(vertex), none, INT_MAX);
    return m_queue;
}

} // namespace kt
