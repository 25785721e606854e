#pragma once

#include "solver/count/sweep_order.h"
#include "solver/support/monitor.h"
#include "solver/support/random.h"

#include <span>

namespace kt {

/// The first and last vertex of the paths to sample. This file takes one sample for TourEstimator.
struct PathEnds {
    int first = 0;
    int last = 0;
    /// For a closed tour, the vertex between `last` and `first`. The sampled path leaves this vertex out.
    std::optional<int> between{};
};

/// Returns pairs of ends such that each tour to be counted is a path between exactly one pair. The graph must have no
/// hub vertex, and the request must be simplified().
std::vector<PathEnds> endChoices(const CountGraph& graph, const CountRequest& request);

/// Grows one population of random paths between the ends in `choices`, and returns the logarithm of its estimate of the
/// number of tours. The result is minus infinity if every path got stuck, or if the monitor stopped the work.
double sampleLogCount(const CountGraph& graph, std::span<const PathEnds> choices, Seed seed, const Monitor& monitor);

} // namespace kt
