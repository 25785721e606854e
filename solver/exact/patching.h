#pragma once

#include "solver/exact/filter.h"
#include "solver/support/random.h"

namespace kt {

/// Tries to merge the cycles that cover the graph into one, by cycle patching: it swaps chosen for unchosen edges, but
/// never a forced or removed edge. Invariant: every vertex keeps two chosen edges. The smallest swap has four edges:
///
///     a === b          a     b        Two cycles, one through a-b and one through c-d,
///     :     :    ->    |     |        become one.
///     d === c          d     c
///
/// It gives up, and returns false, after `patience` rounds in a row that do not reduce the number of cycles.
bool patch(Knowledge& knowledge, int patience, Random& random, WorkMeter& meter);

/// Returns the edges that lead out of this cycle and are not forced or removed, each with its vertex on the cycle.
std::vector<std::pair<Vertex, MoveGraph::Arc>> exitsOf(const Knowledge& knowledge, const TwoFactor::Cycles& cycles,
                                                       int cycle);

} // namespace kt
