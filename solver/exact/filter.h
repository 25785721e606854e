#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// The state of the exact search: the decisions about the edges, and a 2-factor that agrees with them. A copy can be
/// used to test an assumption.
struct Knowledge {
    explicit Knowledge(const MoveGraph& graph) : states(graph), factor(graph) {}

    EdgeStates states;
    TwoFactor factor;
};

/// Narrows down the edges by Régin's matching-based filtering. It propagates the rules at each vertex, repairs the
/// 2-factor, removes the edges that are in no 2-factor and forces those that are in all, until nothing changes.
/// Invariant: no tour is lost, because every tour is a 2-factor. Returns false if it proves that there is no tour.
bool filter(Knowledge& knowledge, WorkMeter& meter);

} // namespace kt
