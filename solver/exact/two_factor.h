#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// A choice of at most two edges at each vertex. When every vertex has both, the chosen edges form cycles that cover
/// the graph: a 2-factor. A tour is a 2-factor with only one cycle.
class TwoFactor {
public:
    /// Which cycle each vertex is on. The cycles are numbered from 0.
    struct Cycles {
        std::vector<int> ofVertex;
        /// The vertices of each.
        std::vector<std::vector<Vertex>> members;

        int count() const { return static_cast<int>(members.size()); }
    };

    explicit TwoFactor(const MoveGraph& graph);

    const MoveGraph& graph() const { return *m_graph; }
    /// Those that are missing are `none`, and come last.
    const std::array<Edge, 2>& linksOf(Vertex vertex) const { return m_links[vertex]; }
    bool isFull(Vertex vertex) const { return m_links[vertex][1] != none; }
    bool has(Edge edge) const { return m_isChosen[edge] != 0; }

    /// Both of its ends must have room.
    void add(Edge edge);
    void drop(Edge edge);
    /// Drops those of the edges that are chosen, and adds the others.
    void flip(std::span<const Edge> edges);

    // These need every vertex to be full.
    Cycles cycles(WorkMeter& meter) const;
    /// The squares of the cycle through `start`. If `second` is next to it, that way round.
    std::vector<Square> squaresFrom(Square start, std::optional<Square> second = {}) const;

private:
    template <class Visit>
    void walk(Vertex from, Edge first, Visit visit) const;

    const MoveGraph* m_graph;
    std::vector<std::array<Edge, 2>> m_links;
    std::vector<std::uint8_t> m_isChosen;
};

} // namespace kt
