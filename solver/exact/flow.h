#pragma once

#include "solver/exact/edge_states.h"
#include "solver/exact/two_factor.h"

namespace kt {

/// Says whether a path of changes to the chosen edges may leave `vertex` by `edge` (an arc of the residual graph). The
/// edge must be undecided. It must be unchosen if the vertex has the colour `adding`, and chosen otherwise.
inline bool isResidualArc(const TwoFactor& factor, const EdgeStates& states, Colour adding, Vertex vertex, Edge edge)
{
    return states.isOpen(edge) && factor.has(edge) != (factor.graph().colourOf(vertex) == adding);
}

/// Gives every vertex of one colour two chosen edges, by maximum flow. The choice includes every forced edge and no
/// removed edge. If that is impossible, it returns a vertex that cannot get two edges.
std::optional<Vertex> completeByFlow(TwoFactor& factor, const EdgeStates& states, Colour colour, WorkMeter& meter);

} // namespace kt
