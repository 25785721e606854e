#include "solver/exact/exact_path.h"

#include "solver/exact/cycle_model.h"
#include "solver/exact/patching.h"
#include "solver/exact/shortage.h"

#include <algorithm>
#include <numeric>

namespace kt {
namespace {

constexpr int patchingPatience = 30;

class ExactSearch {
public:
    ExactSearch(const MoveGraph& graph, Random& random, WorkMeter& meter)
        : m_graph(graph), m_random(random), m_meter(meter), m_knowledge(graph)
    {
    }

    const TwoFactor& factor() const { return m_knowledge.factor; }
    bool passesFilter() { return filter(m_knowledge, m_meter); }

    /// After the filter has passed: whether there is a tour. If so, it is factor().
    bool findsTour()
    {
        // Each probe filters the whole graph again, so only a small graph can afford one for every edge.
        constexpr int mostEdgesToProbe = 4000;
        while (!patch(m_knowledge, patchingPatience, m_random, m_meter)) {
            Probing result = probe(exitsOfSmallestCycle());
            if (result == Probing::LearntNothing && m_graph.edgeCount() <= mostEdgesToProbe)
                result = probe(allEdges());
            if (result != Probing::RemovedEdges)
                return result == Probing::LearntNothing && satFindsTour();
        }
        return true;
    }

private:
    enum class Probing : std::uint8_t { LearntNothing, RemovedEdges, NoTour };

    std::vector<Edge> allEdges() const
    {
        std::vector<Edge> edges(m_graph.edgeCount());
        std::iota(edges.begin(), edges.end(), 0);
        return edges;
    }

    std::vector<Edge> exitsOfSmallestCycle()
    {
        constexpr std::size_t mostExits = 60;
        const TwoFactor::Cycles cycles = factor().cycles(m_meter);
        const auto smallest = std::ranges::min_element(cycles.members, {}, &std::vector<Vertex>::size);
        std::vector<Edge> edges;
        for (const auto& exit : exitsOf(m_knowledge, cycles, static_cast<int>(smallest - cycles.members.begin())))
            edges.push_back(exit.second.edge);
        edges.resize(std::min(edges.size(), mostExits));
        return edges;
    }

    /// Forces each edge in turn on a copy, and removes the edge if the filter then fails.
    Probing probe(const std::vector<Edge>& edges)
    {
        Probing result = Probing::LearntNothing;
        for (const Edge edge : edges) {
            if (!m_knowledge.states.isOpen(edge))
                continue;
            Knowledge trial = m_knowledge;
            trial.states.force(edge);
            if (filter(trial, m_meter))
                continue;
            m_knowledge.states.remove(edge);
            if (!passesFilter())
                return Probing::NoTour;
            result = Probing::RemovedEdges;
        }
        return result;
    }

    bool satFindsTour()
    {
        CycleModel model(m_knowledge, {}, m_meter);
        do {
            model.forbid(factor().cycles(m_meter));
            auto next = model.solve();
            if (!next)
                return false;
            m_knowledge.factor = std::move(*next);
            if (const TwoFactor::Cycles cycles = factor().cycles(m_meter); cycles.count() > 1)
                model.forbid(cycles);
        } while (!patch(m_knowledge, patchingPatience / 6, m_random, m_meter));
        return true;
    }

    const MoveGraph& m_graph;
    Random& m_random;
    WorkMeter& m_meter;
    Knowledge m_knowledge;
};

} // namespace

ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter)
{
    const Impossible ruledOut{Impossible::Cause::EveryCaseRuledOut};
    const MoveGraph graph(problem, meter);
    ExactSearch search(graph, random, meter);
    if (!graph.isBalanced() || !search.passesFilter())
        return findShortage(problem, graph, meter).value_or(ruledOut);
    if (!search.findsTour())
        return ruledOut;
    return search.factor().squaresFrom(problem.start);
}

} // namespace kt
