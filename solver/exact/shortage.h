#pragma once

#include "solver/exact/move_graph.h"
#include "solver/problem/solution.h"

namespace kt {

/// Looks for a set of squares that need more links than their neighbours can give, which anyone can check by counting.
/// By the max-flow min-cut theorem the graph has such a set of vertices exactly when it has no 2-factor.
std::optional<Impossible> findShortage(const PathProblem& problem, const MoveGraph& graph, WorkMeter& meter);

} // namespace kt
