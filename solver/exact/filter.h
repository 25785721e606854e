#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// The state of the exact search: which edges are forced or removed, and a 2-factor (a choice of two edges at each
/// vertex) that agrees with them. A copy can be used to test an assumption.
struct Knowledge {
    explicit Knowledge(const MoveGraph& graph) : states(graph), factor(graph) {}

    EdgeStates states;
    TwoFactor factor;
};

/// Decides edges by Régin's matching-based filtering. A 2-factor is a choice of two edges at each vertex. Until nothing
/// changes, this function removes the edges that are in no 2-factor, and forces the edges that are in all of them.
/// Invariant: no tour is lost, because every tour is a 2-factor. Returns false if it proves that there is no tour.
bool filter(Knowledge& knowledge, WorkMeter& meter);

} // namespace kt
