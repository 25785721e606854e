#include "solver/count/sweep_step.h"

#include <cmath>

namespace kt {
namespace {

class Frontier {
public:
    Frontier(const CountGraph& graph, const SweepOrder& order) : m_graph(graph), m_mirror(order.mirror) {}

    int slotCount() const { return static_cast<int>(m_vertices.size()); }
    bool holds(int vertex) const { return std::ranges::count(m_vertices, vertex) > 0; }

    /// Returns the vertex's slot: its index in m_vertices. A vertex that is not yet there gets the lowest free slot.
    int admit(int vertex)
    {
        if (!holds(vertex) && !holds(none))
            m_vertices.push_back(none);
        const auto slot = std::ranges::find(m_vertices, holds(vertex) ? vertex : none);
        *slot = vertex;
        return static_cast<int>(slot - m_vertices.begin());
    }

    void release(int slot) { m_vertices[slot] = none; }

    Pattern earlierThan(int vertex) const
    {
        return slotsWhere([&](int other) { return placeOf(other) < placeOf(vertex); });
    }

    FrontierMirror mirror()
    {
        FrontierMirror result{{},
                              slotsWhere([this](int vertex) { return vertex < m_mirror[vertex]; }),
                              slotsWhere([this](int vertex) { return vertex == m_mirror[vertex]; })};
        for (int slot = 0; slot < slotCount(); ++slot)
            result.slotImages.push_back(m_vertices[slot] == none ? slot : admit(m_mirror[m_vertices[slot]]));
        return result;
    }

private:
    static constexpr int none = -1;

    /// Returns a vertex's sort key in the list of path ends. A reflection reverses this order, except on its axis.
    int placeOf(int vertex) const
    {
        if (m_mirror.empty() || vertex < m_mirror[vertex])
            return vertex;
        return vertex == m_mirror[vertex] ? m_graph.size() + vertex : 3 * m_graph.size() - m_mirror[vertex];
    }

    template <class Test>
    Pattern slotsWhere(Test test) const
    {
        Pattern found = 0;
        for (int slot = 0; slot < slotCount(); ++slot)
            found |= m_vertices[slot] != none && test(m_vertices[slot]) ? inSlot(slot, 1) : 0;
        return found;
    }

    const CountGraph& m_graph;
    const std::vector<int>& m_mirror;
    std::vector<int> m_vertices;
};

/// An upper bound on the number of bits in a count of sets of paths. If each path gets a direction, each set is a
/// different matching of squares to their successors. By Bregman's theorem, the number of matchings is at most the
/// product of (d!)^(1/d), where d is a square's number of moves so far. Further factors allow for the choice of an open
/// tour's two ends, and for adding the counts of mirror images together.
class CountBound {
public:
    explicit CountBound(const CountGraph& graph)
        : m_graph(graph), m_choices(graph.size()),
          m_bits(1 + (graph.isHub(graph.size() - 1) ? 2 * std::log2(graph.size()) : 0))
    {
    }

    void addMove(int from, int to)
    {
        if (m_graph.isHub(to))
            return;
        for (const int vertex : {from, to}) {
            m_bits += bitsFor(m_choices[vertex] + 1) - bitsFor(m_choices[vertex]);
            ++m_choices[vertex];
        }
    }

    double bits() const { return m_bits; }

private:
    static double bitsFor(int choices) { return choices == 0 ? 0 : std::log2(std::tgamma(choices + 1)) / choices; }

    const CountGraph& m_graph;
    std::vector<int> m_choices;
    double m_bits;
};

} // namespace

SweepSteps stepsOf(const CountGraph& graph, const SweepOrder& order)
{
    Frontier frontier(graph, order);
    CountBound bound(graph);
    std::vector<bool> isFinished(graph.size());
    std::vector<SweepStep> steps;
    for (const int vertex : order.vertices) {
        SweepStep step{{frontier.admit(vertex), frontier.earlierThan(vertex)}};
        std::vector<int> later = graph.neighbours[vertex];
        std::erase_if(later, [&](int neighbour) { return isFinished[neighbour]; });
        for (const int neighbour : later) {
            step.neighbours.push_back(
                {.earlierBefore = frontier.earlierThan(neighbour),
                 .isNew = !frontier.holds(neighbour),
                 .mustBeLinked = graph.isHub(neighbour) && std::ranges::count(graph.tiedToHub, vertex) > 0});
            bound.addMove(vertex, neighbour);
        }
        frontier.release(step.finished.slot);
        isFinished[vertex] = true;
        for (std::size_t index = 0; index < later.size(); ++index)
            step.neighbours[index].slot = frontier.admit(later[index]);
        for (std::size_t index = 0; index < later.size(); ++index)
            step.neighbours[index].earlierAfter = frontier.earlierThan(later[index]);
        if (!order.mirror.empty() && isFinished[order.mirror[vertex]])
            step.mirror = frontier.mirror();
        step.maxBits = bound.bits();
        steps.push_back(std::move(step));
    }
    return {std::move(steps), frontier.slotCount()};
}

} // namespace kt
