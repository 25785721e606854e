#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// A choice of at most two edges at each vertex, called its links. When every vertex has two, the chosen edges form
/// cycles that cover the graph, which is called a 2-factor. A tour is a 2-factor with only one cycle.
class TwoFactor {
public:
    /// The cycles that the chosen edges form, numbered from 0. `ofVertex` gives the cycle that each vertex is on.
    struct Cycles {
        std::vector<int> ofVertex;
        std::vector<std::vector<Vertex>> members;

        int count() const { return static_cast<int>(members.size()); }
    };

    explicit TwoFactor(const MoveGraph& graph);

    const MoveGraph& graph() const { return *m_graph; }
    /// Returns the two chosen edges of a vertex. A missing edge is `none`, and comes last.
    const std::array<Edge, 2>& linksOf(Vertex vertex) const { return m_links[vertex]; }
    bool isFull(Vertex vertex) const { return m_links[vertex][1] != none; }
    bool has(Edge edge) const { return m_isChosen[edge] != 0; }

    /// Chooses an edge. Each of its two vertices must have fewer than two chosen edges.
    void add(Edge edge);
    void drop(Edge edge);
    /// Inverts the choice of each edge: a chosen edge is dropped, and any other is added.
    void flip(std::span<const Edge> edges);

    // cycles() and squaresFrom() require every vertex to have two chosen edges.
    Cycles cycles(WorkMeter& meter) const;
    /// Returns the squares of the cycle from `start` on. If `second` is next to `start` on the cycle, it comes second.
    std::vector<Square> squaresFrom(Square start, std::optional<Square> second = {}) const;

private:
    template <class Visit>
    void walk(Vertex from, Edge first, Visit visit) const;

    const MoveGraph* m_graph;
    std::vector<std::array<Edge, 2>> m_links;
    std::vector<std::uint8_t> m_isChosen;
};

} // namespace kt
