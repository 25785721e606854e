#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// Finds alternating paths, whose edges are by turns outside and inside a 2-factor, by breadth-first search in the
/// residual graph. Flipping the edges of an alternating cycle keeps every degree, so it gives another 2-factor.
class AlternatingPaths {
public:
    AlternatingPaths(const TwoFactor& factor, const EdgeStates& states, WorkMeter& meter);

    /// Returns the edges of a shortest alternating cycle that leaves `from` by `arc`. The arc must be undecided and not
    /// in the 2-factor. The result is empty if no cycle is found among the nearest `reach` vertices.
    std::vector<Edge> cycleThrough(Vertex from, MoveGraph::Arc arc, int reach);

    /// Returns `vertex` and every vertex that it can reach by an alternating path that begins with an unchosen edge.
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
