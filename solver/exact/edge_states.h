#pragma once

#include "solver/exact/move_graph.h"

namespace kt {

/// Records whether each edge is undecided, forced into the tour or removed, and deduces more by constraint propagation.
/// Two rules are used: every vertex has exactly two edges of the tour, and forced edges must not close a cycle that
/// leaves out a vertex. Invariant: a deduction never excludes a tour that agrees with the earlier decisions.
class EdgeStates {
public:
    enum class State : std::uint8_t { Open, Forced, Removed };

    explicit EdgeStates(const MoveGraph& graph);

    State operator[](Edge edge) const { return m_states[edge]; }
    bool isOpen(Edge edge) const { return m_states[edge] == State::Open; }
    int forcedAt(Vertex vertex) const { return m_vertices[vertex].forced; }

    void force(Edge edge);
    void remove(Edge edge);
    /// Forces and removes edges so that each vertex can have two and no short cycle forms. False means no tour exists.
    bool propagate(WorkMeter& meter);

private:
    struct VertexState {
        int open = 0;
        int forced = 0;
        /// If this vertex ends a chain of forced edges, these are the chain's other end and its number of vertices.
        Vertex farEnd = none;
        int chainLength = 1;
    };

    void decide(Edge edge, State state);

    const MoveGraph* m_graph;
    std::vector<State> m_states;
    std::vector<VertexState> m_vertices;
    std::vector<Vertex> m_toExamine;
    bool m_isContradictory = false;
};

} // namespace kt
