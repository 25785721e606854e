#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Finds a tour of a large board with few holes (blocked squares) by local repair, a form of large neighbourhood
/// search. Both sides must be at least 5. Returns nothing if the part to repair would exceed a quarter of the board.
///
/// It takes a tour of the whole rectangle, and solves again only a region around the holes and the tour's ends.
/// Invariant: the moves outside the region are kept. The region must be connected, because a hole leaves too few
/// squares of one colour near it, and only a hole or an end elsewhere can restore the balance.
std::optional<ExactAnswer> decideLocally(const PathProblem& problem, Random& random, WorkMeter& meter);

} // namespace kt
