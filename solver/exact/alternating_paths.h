#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// Finds alternating paths by breadth-first search. Their edges are alternately outside and inside a 2-factor (a choice
/// of two edges at each vertex). Swapping the chosen and unchosen edges of an alternating cycle gives another 2-factor.
class AlternatingPaths {
public:
    AlternatingPaths(const TwoFactor& factor, const EdgeStates& states, WorkMeter& meter);

    /// Returns a shortest cycle of alternately unchosen and chosen edges that leaves `from` by `arc`. The arc must be
    /// unchosen, and not forced or removed. The result is empty if the nearest `reach` vertices hold no such cycle.
    std::vector<Edge> cycleThrough(Vertex from, MoveGraph::Arc arc, int reach);

    /// Returns `vertex` and all vertices that it reaches by taking an unchosen edge, then a chosen one, and so on.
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
