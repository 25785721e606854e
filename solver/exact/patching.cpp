#include "solver/exact/patching.h"

#include "solver/exact/alternating_paths.h"

#include <algorithm>
#include <numeric>

namespace kt {
namespace {

/// A union-find structure that records which cycles have been merged since they were numbered.
class MergedCycles {
public:
    explicit MergedCycles(const TwoFactor::Cycles& cycles)
        : m_cycles(cycles), m_parent(cycles.count()), m_left(cycles.count())
    {
        std::iota(m_parent.begin(), m_parent.end(), 0);
    }

    int left() const { return m_left; }

    int cycleOf(Vertex vertex)
    {
        int cycle = m_cycles.ofVertex[vertex];
        while (m_parent[cycle] != cycle)
            cycle = m_parent[cycle] = m_parent[m_parent[cycle]];
        return cycle;
    }

    /// Swaps the chosen and the unchosen edges in `edges`, but only if the chosen ones are all on different cycles,
    /// because the swap then merges those cycles into one. Says whether it made the swap.
    bool flipIfMerging(TwoFactor& factor, std::span<const Edge> edges)
    {
        m_touched.clear();
        for (const Edge edge : edges) {
            if (factor.has(edge))
                m_touched.push_back(cycleOf(factor.graph().endsOf(edge)[0]));
        }
        std::ranges::sort(m_touched);
        if (edges.empty() || std::ranges::adjacent_find(m_touched) != m_touched.end())
            return false;
        factor.flip(edges);
        for (const int cycle : m_touched)
            m_parent[cycle] = m_touched.front();
        m_left -= static_cast<int>(m_touched.size()) - 1;
        return true;
    }

private:
    const TwoFactor::Cycles& m_cycles;
    std::vector<int> m_parent;
    std::vector<int> m_touched;
    int m_left;
};

void mergeAlongFourCycle(Knowledge& knowledge, MergedCycles& merges, Edge edge, WorkMeter& meter)
{
    const MoveGraph& graph = knowledge.factor.graph();
    const auto [a, d] = graph.endsOf(edge);
    if (!knowledge.states.isOpen(edge) || merges.cycleOf(a) == merges.cycleOf(d))
        return;
    for (const Edge ab : knowledge.factor.linksOf(a)) {
        for (const Edge dc : knowledge.factor.linksOf(d)) {
            const Edge bc = graph.edgeBetween(graph.across(ab, a), graph.across(dc, d));
            if (bc != none && knowledge.states.isOpen(bc) && knowledge.states.isOpen(ab) &&
                knowledge.states.isOpen(dc)) {
                meter.step();
                merges.flipIfMerging(knowledge.factor, std::array{edge, ab, bc, dc});
                return;
            }
        }
    }
}

/// Merges two cycles wherever replacing one edge of each can join them, in one pass. Returns the remaining cycles.
TwoFactor::Cycles mergeAlongFourCycles(Knowledge& knowledge, WorkMeter& meter)
{
    TwoFactor::Cycles cycles = knowledge.factor.cycles(meter);
    MergedCycles merges(cycles);
    for (Edge edge = 0; edge < knowledge.factor.graph().edgeCount() && merges.left() > 1; ++edge) {
        meter.work();
        mergeAlongFourCycle(knowledge, merges, edge, meter);
    }
    return merges.left() == cycles.count() ? cycles : knowledge.factor.cycles(meter);
}

/// Changes up to `count` cycles, other than the largest. Each gets a random edge that leads out of it, and more edges
/// are swapped until every vertex has two again. This may split cycles, but the new pieces are often easier to merge.
void perturbCycles(Knowledge& knowledge, AlternatingPaths& paths, const TwoFactor::Cycles& cycles, int count,
                   Random& random, WorkMeter& meter)
{
    const auto largest =
        std::ranges::max_element(cycles.members, {}, &std::vector<Vertex>::size) - cycles.members.begin();
    const int first = random.below(cycles.count());
    for (int index = 0; index < cycles.count() && count > 0; ++index) {
        const int cycle = (first + index) % cycles.count();
        if (cycle == largest)
            continue;
        --count;
        const auto exits = exitsOf(knowledge, cycles, cycle);
        const auto [from, arc] = exits[random.below(static_cast<int>(exits.size()))];
        constexpr int reach = 20'000;
        meter.step();
        if (!knowledge.factor.has(arc.edge))
            knowledge.factor.flip(paths.cycleThrough(from, arc, reach));
    }
}

} // namespace

std::vector<std::pair<Vertex, MoveGraph::Arc>> exitsOf(const Knowledge& knowledge, const TwoFactor::Cycles& cycles,
                                                       int cycle)
{
    std::vector<std::pair<Vertex, MoveGraph::Arc>> exits;
    for (const Vertex vertex : cycles.members[cycle]) {
        for (const MoveGraph::Arc arc : knowledge.factor.graph().arcsOf(vertex)) {
            if (knowledge.states.isOpen(arc.edge) && cycles.ofVertex[arc.to] != cycle)
                exits.emplace_back(vertex, arc);
        }
    }
    return exits;
}

bool patch(Knowledge& knowledge, int patience, Random& random, WorkMeter& meter)
{
    TwoFactor::Cycles cycles = mergeAlongFourCycles(knowledge, meter);
    AlternatingPaths paths(knowledge.factor, knowledge.states, meter);
    // Each round scans the whole board, so it changes many cycles at once. The batch shrinks if that makes more cycles.
    int batch = cycles.count();
    for (int idle = 0; cycles.count() > 1 && idle < patience; ++idle) {
        const TwoFactor before = knowledge.factor;
        perturbCycles(knowledge, paths, cycles, batch, random, meter);
        TwoFactor::Cycles after = mergeAlongFourCycles(knowledge, meter);
        if (after.count() > cycles.count()) {
            knowledge.factor = before;
            batch = std::max(1, batch / 2);
            continue;
        }
        if (after.count() < cycles.count()) {
            idle = -1;
            batch = std::min(2 * batch, after.count());
        }
        cycles = std::move(after);
    }
    return cycles.count() == 1;
}

} // namespace kt
