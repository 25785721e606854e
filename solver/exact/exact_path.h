#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"
#include "solver/problem/work_meter.h"
#include "solver/support/random.h"

namespace kt {

/// The squares of a tour, or the proof that there is none.
using ExactAnswer = std::variant<std::vector<Square>, Impossible>;

/// Decides any path problem without clues. Each stage sees only what the one before has left open: max-flow and
/// filtering, patching, probing, and last the SAT solver. The problem is NP-complete, so the meter may have to stop it.
ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter);

} // namespace kt
