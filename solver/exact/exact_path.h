#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// The squares of a tour, or the proof that there is none.
using ExactAnswer = std::variant<std::vector<Square>, Impossible>;

/// Finds a tour, or proves that there is none. Prescribed move numbers are not supported. The idea is the 2-factor
/// relaxation: cover the graph with cycles (by maximum flow), and then merge them into one. If that fails, it removes
/// edges whose use leads to a contradiction, and at last calls a SAT solver. Invariant: no stage discards a possible
/// tour. The problem is NP-complete, so `meter` may have to stop the work.
ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter);

/// Finds a tour in `graph` or proves that there is none, but returns nothing if that would need the SAT solver.
std::optional<ExactAnswer> tryWithoutSat(const PathProblem& problem, const MoveGraph& graph, Random& random,
                                         WorkMeter& meter);

} // namespace kt
