#pragma once

#include "solver/exact/filter.h"
#include "solver/support/random.h"

namespace kt {

/// Tries to merge the cycles of the 2-factor into one, by cycle patching: it flips alternating cycles of undecided
/// edges. Invariant: the chosen edges always form a 2-factor. The shortest alternating cycle has four edges:
///
///     a === b          a     b        Two cycles, one through a-b and one through c-d,
///     :     :    ->    |     |        become one.
///     d === c          d     c
///
/// It gives up, and returns false, after `patience` rounds in a row that do not reduce the number of cycles.
bool patch(Knowledge& knowledge, int patience, Random& random, WorkMeter& meter);

/// Returns the undecided edges that lead out of this cycle, each with its vertex on the cycle.
std::vector<std::pair<Vertex, MoveGraph::Arc>> exitsOf(const Knowledge& knowledge, const TwoFactor::Cycles& cycles,
                                                       int cycle);

} // namespace kt
