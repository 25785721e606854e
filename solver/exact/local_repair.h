#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Decides a path problem on a large board with few holes, by giving the exact method only a Region of it. Both sides
/// must be at least 5. It returns nothing if the region would have to be a large part of the board.
///
/// A tour comes from one of the whole rectangle, which is kept outside the region. Corridors join the holes and the
/// ends, because a hole leaves one colour short, and only a hole or an end of the other colour makes up for that.
std::optional<ExactAnswer> decideLocally(const PathProblem& problem, Random& random, WorkMeter& meter);

} // namespace kt
