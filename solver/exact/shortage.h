#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"

namespace kt {

/// Looks for a proof that there is no tour, which anyone can check by counting: a set of squares that need more moves
/// in and out than their neighbours can give (a Hall violator). By the max-flow min-cut theorem, the graph has such a
/// set exactly when it is impossible to choose two edges at every vertex.
std::optional<Impossible> findShortage(const PathProblem& problem, const MoveGraph& graph, WorkMeter& meter);

} // namespace kt
