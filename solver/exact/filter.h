#pragma once

#include "solver/exact/flow.h"

namespace kt {

/// All that is known on the way to a tour, and a 2-factor that agrees with it. Copy it to try something out.
struct Knowledge {
    explicit Knowledge(const MoveGraph& graph) : states(graph), factor(graph) {}

    EdgeStates states;
    TwoFactor factor;
};

/// Until nothing changes: draws the consequences at each vertex, repairs the 2-factor, removes the edges that lie in no
/// 2-factor and forces those that lie in total. False if that shows that there is no tour.
bool filter(Knowledge& knowledge, WorkMeter& meter);

} // namespace kt
