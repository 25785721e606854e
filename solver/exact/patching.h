#pragma once

#include "solver/exact/filter.h"
#include "solver/support/random.h"

namespace kt {

/// Tries to merge the cycles of the 2-factor into one, by flipping alternating cycles of open edges. The shortest has
/// four:
///
///     a === b          a     b        Two cycles, one through a-b and one through c-d,
///     :     :    ->    |     |        become one.
///     d === c          d     c
///
/// It gives up, and returns false, after `patience` rounds in a row that leave no fewer cycles.
bool patch(Knowledge& knowledge, int patience, Random& random, WorkMeter& meter);

/// The open edges by which a tour could leave this cycle.
std::vector<std::pair<Vertex, MoveGraph::Arc>> exitsOf(const Knowledge& knowledge, const TwoFactor::Cycles& cycles,
                                                       int cycle);

} // namespace kt
