#include "solver/exact/cycle_model.h"

namespace kt {

CycleModel::CycleModel(const Knowledge& knowledge, std::span<const Edge> images, WorkMeter& meter)
    : m_graph(knowledge.factor.graph()), m_solver(meter), m_edgeLiterals(m_graph.edgeCount())
{
    for (Edge edge = 0; edge < m_graph.edgeCount(); ++edge) {
        if (m_edgeLiterals[edge] == 0) {
            const Literal variable = m_solver.addVariable();
            for (Edge same = edge; m_edgeLiterals[same] == 0; same = images.empty() ? same : images[same])
                m_edgeLiterals[same] = variable;
            m_solver.prefer(knowledge.factor.has(edge) ? variable : -variable);
        }
        if (!knowledge.states.isOpen(edge))
            m_solver.require(
                {knowledge.states[edge] == EdgeStates::State::Forced ? m_edgeLiterals[edge] : -m_edgeLiterals[edge]});
    }
    for (Vertex vertex = 0; vertex < m_graph.vertexCount(); ++vertex) {
        std::vector<Literal> open;
        for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
            if (knowledge.states.isOpen(arc.edge))
                open.push_back(m_edgeLiterals[arc.edge]);
        }
        // requireExactlyTwo() gets at most 8 edges. Only the last vertex can have more, and one of them is forced.
        if (knowledge.states.forcedAt(vertex) == 1)
            m_solver.requireExactlyOne(open);
        else if (knowledge.states.forcedAt(vertex) == 0)
            m_solver.requireExactlyTwo(open);
    }
}

std::optional<TwoFactor> CycleModel::solve()
{
    if (!m_solver.solve())
        return std::nullopt;
    TwoFactor factor(m_graph);
    for (Edge edge = 0; edge < m_graph.edgeCount(); ++edge) {
        if (m_solver.isTrue(m_edgeLiterals[edge]))
            factor.add(edge);
    }
    return factor;
}

void CycleModel::forbid(const TwoFactor::Cycles& cycles)
{
    for (int cycle = 0; cycle < cycles.count(); ++cycle) {
        std::vector<Literal> exits;
        for (const Vertex vertex : cycles.members[cycle]) {
            for (const MoveGraph::Arc arc : m_graph.arcsOf(vertex)) {
                if (cycles.ofVertex[arc.to] != cycle)
                    exits.push_back(m_edgeLiterals[arc.edge]);
            }
        }
        m_solver.require(exits);
    }
}

} // namespace kt
