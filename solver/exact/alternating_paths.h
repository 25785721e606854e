#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// Breadth-first search in the residual graph of a 2-factor. Flipping a cycle of that graph gives another 2-factor.
class AlternatingPaths {
public:
    AlternatingPaths(const TwoFactor& factor, const EdgeStates& states, WorkMeter& meter);

    /// The edges of a shortest alternating cycle that leaves `from` by `arc`, which must be open and not chosen. It is
    /// empty if none turns up among the nearest `reach` vertices.
    std::vector<Edge> cycleThrough(Vertex from, MoveGraph::Arc arc, int reach);

    /// All that a vertex could reach in looking for another link, itself included.
    const std::vector<Vertex>& reachableFrom(Vertex vertex);

private:
    bool search(Vertex from, Colour adding, Vertex goal, int reach);

    const TwoFactor& m_factor;
    const EdgeStates& m_states;
    WorkMeter& m_meter;
    std::vector<Vertex> m_queue;
    std::vector<Edge> m_reachedBy;
};

} // namespace kt
