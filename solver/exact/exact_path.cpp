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
    ExactSearch(const PathProblem& problem, const MoveGraph& graph, Random& random, WorkMeter& meter)
        : m_problem(problem), m_graph(graph), m_random(random), m_meter(meter), m_knowledge(graph)
    {
    }

    std::optional<ExactAnswer> tryWithoutSat()
    {
        if (!m_graph.isBalanced() || !passesFilter())
            return findShortage(m_problem, m_graph, m_meter).value_or(ruledOut());
        // A probe (assuming one edge to look for a contradiction) scans the graph, so only small graphs probe them all.
        constexpr int maxEdgesToProbe = 4000;
        while (!patch(m_knowledge, patchingPatience, m_random, m_meter)) {
            Probing result = probe(exitsOfSmallestCycle());
            if (result == Probing::LearntNothing && m_graph.edgeCount() <= maxEdgesToProbe)
                result = probe(allEdges());
            if (result == Probing::NoTour)
                return ruledOut();
            if (result == Probing::LearntNothing)
                return std::nullopt;
        }
        return factor().squaresFrom(m_problem.start);
    }

    /// Finishes the search with the SAT solver. Call it only after tryWithoutSat() has returned nothing.
    ExactAnswer decideBySat()
    {
        CycleModel model(m_knowledge, {}, m_meter);
        do {
            model.forbid(factor().cycles(m_meter));
            auto next = model.solve();
            if (!next)
                return ruledOut();
            m_knowledge.factor = std::move(*next);
            if (const TwoFactor::Cycles cycles = factor().cycles(m_meter); cycles.count() > 1)
                model.forbid(cycles);
        } while (!patch(m_knowledge, patchingPatience / 6, m_random, m_meter));
        return factor().squaresFrom(m_problem.start);
    }

private:
    enum class Probing : std::uint8_t { LearntNothing, RemovedEdges, NoTour };

    static Impossible ruledOut() { return {Impossible::Cause::EveryCaseRuledOut}; }
    const TwoFactor& factor() const { return m_knowledge.factor; }
    bool passesFilter() { return filter(m_knowledge, m_meter); }

    std::vector<Edge> allEdges() const
    {
        std::vector<Edge> edges(m_graph.edgeCount());
        std::iota(edges.begin(), edges.end(), 0);
        return edges;
    }

    std::vector<Edge> exitsOfSmallestCycle()
    {
        constexpr std::size_t maxExits = 60;
        const TwoFactor::Cycles cycles = factor().cycles(m_meter);
        const auto smallest = std::ranges::min_element(cycles.members, {}, &std::vector<Vertex>::size);
        std::vector<Edge> edges;
        for (const auto& exit : exitsOf(m_knowledge, cycles, static_cast<int>(smallest - cycles.members.begin())))
            edges.push_back(exit.second.edge);
        edges.resize(std::min(edges.size(), maxExits));
        return edges;
    }

    /// Assumes each edge in turn to be in the tour, and removes it if that is contradictory (failed-literal probing).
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

    const PathProblem& m_problem;
    const MoveGraph& m_graph;
    Random& m_random;
    WorkMeter& m_meter;
    Knowledge m_knowledge;
};

} // namespace

ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter)
{
    const MoveGraph graph(problem, meter);
    ExactSearch search(problem, graph, random, meter);
    auto answer = search.tryWithoutSat();
    return answer ? std::move(*answer) : search.decideBySat();
}

std::optional<ExactAnswer> tryWithoutSat(const PathProblem& problem, const MoveGraph& graph, Random& random,
                                         WorkMeter& meter)
{
    return ExactSearch(problem, graph, random, meter).tryWithoutSat();
}

} // namespace kt
