#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// The answer of an exact method: the squares of a tour, or the proof that there is none.
using ExactAnswer = std::variant<std::vector<Square>, Impossible>;

/// Finds a tour for a path problem without clues, or proves that there is none. The idea is the 2-factor relaxation of
/// the Hamiltonian cycle problem: cover the graph with cycles, and then merge them. The stages are max-flow with
/// filtering, patching, probing, and last the SAT solver. Each runs only if those before it gave no answer, and none
/// discards a possible tour. The problem is NP-complete, so the meter may have to stop the work.
ExactAnswer findExactPath(const PathProblem& problem, Random& random, WorkMeter& meter);

/// Works like findExactPath() on a given graph of the problem, but returns nothing if the SAT solver would be needed.
std::optional<ExactAnswer> tryWithoutSat(const PathProblem& problem, const MoveGraph& graph, Random& random,
                                         WorkMeter& meter);

} // namespace kt
