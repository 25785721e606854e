#pragma once

#include "solver/exact/edge_states.h"
#include "solver/exact/two_factor.h"

namespace kt {

/// Says whether the flow's residual graph has an arc from `vertex` along `edge`, which must be undecided to count. A
/// vertex of colour `adding` leaves by an edge outside the 2-factor, and any other vertex by an edge inside it.
inline bool isResidualArc(const TwoFactor& factor, const EdgeStates& states, Colour adding, Vertex vertex, Edge edge)
{
    return states.isOpen(edge) && factor.has(edge) != (factor.graph().colourOf(vertex) == adding);
}

/// Gives every vertex of one colour two chosen edges, by maximum flow. The choice includes every forced edge and no
/// removed edge. If that is impossible, it returns a vertex that cannot get two edges.
std::optional<Vertex> completeByFlow(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter);

} // namespace kt
