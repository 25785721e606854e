#pragma once

#include "solver/analysis/explain.h"
#include "solver/problem/work_meter.h"
#include "solver/search/search.h"

namespace kt {

/// Runs a search to the end of the branch that it has just entered, which must hold no tour. Returns the number of
/// backtracks, or nothing if the branch needs more than `maxSteps` steps.
std::optional<StepCount> runBranchToEnd(Search& search, WorkMeter& meter, StepCount maxSteps = INT64_MAX);

/// Adds up counts of backtracks. Estimates are independent, so their margins combine as the root of the sum of squares.
Cost sumOf(std::span<const Cost> costs);

/// Finds how many backtracks each failing branch of a search costs. Branches that look small are searched in full. The
/// others get Knuth's estimate (1975), a mean over many random paths, with more paths for more uncertain branches.
class BranchSizer {
public:
    BranchSizer(Seed seed, WorkMeter& meter) : m_random(seed), m_meter(meter) {}

    /// Adds the branch that `search` has just entered, which is known to cost at least `counted` backtracks.
    void add(const Search& search, StepCount counted);
    /// Returns each branch's backtracks, in the order of add(). At most `stepsToRun` steps go into exact counting.
    std::vector<Cost> costs(StepCount stepsToRun);

private:
    struct Samples {
        Search search;
        /// The backtracks that the branch is known to cost. No estimate may be lower than this.
        StepCount counted = 1;
        double count = 0;
        double sum = 0;
        double sumOfSquares = 0;
        std::optional<StepCount> exact{};

        double mean() const { return std::max(static_cast<double>(counted), sum / count); }
        double deviation() const;
        Cost cost() const;
    };

    void walk(Samples& samples, double times);

    Random m_random;
    WorkMeter& m_meter;
    std::vector<Samples> m_branches;
};

} // namespace kt
