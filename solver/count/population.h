#pragma once

#include "solver/count/sweep_order.h"
#include "solver/support/monitor.h"
#include "solver/support/random.h"

#include <span>

namespace kt {

struct PathEnds {
    int first = 0;
    int last = 0;
    /// For closed tours: the vertex between the two, which the path leaves out.
    std::optional<int> between{};
};

/// Pairs of ends such that each tour to be counted is a path between just one of them. The graph has no hub, and the
/// request is simplified().
std::vector<PathEnds> endChoices(const CountGraph& graph, const CountRequest& request);

/// The logarithm of one population's estimate of those paths: minus infinity if none of it came through.
double sampleLogCount(const CountGraph& graph, std::span<const PathEnds> choices, Seed seed, const Monitor& monitor);

} // namespace kt
