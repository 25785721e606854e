#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"

namespace kt {

/// Looks for a proof that there is no tour, which anyone can check by counting: a set of squares that need more moves
/// in and out than their neighbours can give. Such a set is a Hall violator. By the max-flow min-cut theorem, the graph
/// has such a set of vertices exactly when it has no 2-factor.
std::optional<Impossible> findShortage(const PathProblem& problem, const MoveGraph& graph, WorkMeter& meter);

} // namespace kt
