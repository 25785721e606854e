#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Solves a path problem on a large board with few holes by local repair, a form of large neighbourhood search. Both
/// sides must be at least 5. Returns nothing if the part to repair would exceed a quarter of the board.
///
/// It takes a tour of the whole rectangle, and solves again only a Region around the holes and the ends. Invariant: the
/// tour's moves outside the region are kept. Corridors join the parts of the region, because a hole leaves one colour
/// short, and only a hole or an end elsewhere can restore the balance.
std::optional<ExactAnswer> decideLocally(const PathProblem& problem, Random& random, WorkMeter& meter);

} // namespace kt
