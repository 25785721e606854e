#pragma once

#include "solver/exact/edge_states.h"
#include "solver/exact/two_factor.h"

namespace kt {

/// The residual graph of the flow: along open edges, vertices of colour `adding` can gain a link and the others can
/// give one up. So a path in it is by turns not chosen and chosen.
inline bool mayLeave(const TwoFactor& factor, const EdgeStates& states, Colour adding, Vertex vertex, Edge edge)
{
    return states.isOpen(edge) && factor.has(edge) != (factor.graph().colourOf(vertex) == adding);
}

/// Gives every vertex of one colour its two links, with all the forced edges and none of the removed, by max-flow.
/// If that cannot be done, it returns a vertex that cannot have them.
std::optional<Vertex> completeByFlow(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter);

} // namespace kt
