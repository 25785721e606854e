#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// What is known of each edge, and all that follows from it one vertex at a time: a vertex has exactly two edges of the
/// tour, and forced edges must not close a cycle that leaves anything out.
class EdgeStates {
public:
    enum class State : std::uint8_t { Open, Forced, Removed };

    explicit EdgeStates(const MoveGraph& graph);

    State operator[](Edge edge) const { return m_states[edge]; }
    bool isOpen(Edge edge) const { return m_states[edge] == State::Open; }
    int forcedAt(Vertex vertex) const { return m_vertices[vertex].forced; }

    void force(Edge edge);
    void remove(Edge edge);
    /// Draws the consequences. False if there can be no tour.
    bool propagate(WorkMeter& meter);

private:
    struct Tally {
        int open = 0;
        int forced = 0;
        /// For a vertex at one end of a chain of forced edges: the other end, and how many vertices the chain has.
        Vertex farEnd = none;
        int chainLength = 1;
    };

    void decide(Edge edge, State state);

    const MoveGraph* m_graph;
    std::vector<State> m_states;
    std::vector<Tally> m_vertices;
    std::vector<Vertex> m_toExamine;
    bool m_isContradictory = false;
};

} // namespace kt
