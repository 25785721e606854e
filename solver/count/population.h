#pragma once

#include "solver/count/sweep_order.h"
#include "solver/support/monitor.h"
#include "solver/support/random.h"

#include <span>

namespace kt {

/// The first and last vertex of the random paths from which the number of tours is estimated.
struct PathEnds {
    int first = 0;
    int last = 0;
    /// For a closed tour, the vertex between `last` and `first`. The sampled path leaves this vertex out.
    std::optional<int> between{};
};

/// Returns pairs of first and last vertices, such that each tour to be counted is a path between exactly one pair.
/// Every vertex of the graph must be a square, and the request must come from CountRequest::simplified().
std::vector<PathEnds> endChoices(const CountGraph& graph, const CountRequest& request);

/// Grows a set of random paths between the vertices in `choices`, and returns the logarithm of the number of tours that
/// they estimate. The result is minus infinity if every path got stuck, or if the work was cancelled.
double sampleLogCount(const CountGraph& graph, std::span<const PathEnds> choices, Seed seed, const Monitor& monitor);

} // namespace kt
