#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// The squares of a tour, or the proof that there is none.
using ExactAnswer = std::variant<std::vector<Square>, Impossible>;

/// Decides any path problem without clues. Each stage sees only what the one before has left open: max-flow and
/// filtering, patching, probing, and last the SAT solver. The problem is NP-complete, so the meter may have to stop it.
ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter);

/// The same on a given graph of the problem, but it returns nothing where it would need the SAT solver.
std::optional<ExactAnswer> tryWithoutSat(const PathProblem& problem, const MoveGraph& graph, Random& random,
                                         WorkMeter& meter);

} // namespace kt
