#pragma once

#include "solver/analysis/explain.h"
#include "solver/problem/work_meter.h"
#include "solver/search/search.h"

namespace kt {

/// Runs a search that has just entered a branch with no tour in it until it has left that branch, and returns the
/// backtracks that it took. Nothing if that needs more than `maxSteps`.
std::optional<StepCount> exhaust(Search& search, WorkMeter& meter, StepCount maxSteps = INT64_MAX);

/// The estimates are independent, so their errors add as squares.
Cost sumOf(std::span<const Cost> costs);

/// Sizes the branches of one search. Those that look small are run. The others get Knuth's estimate (1975): the mean of
/// Search::sampleBranch() over many random walks, with the most walks going to the branches that matter most.
class BranchSizer {
public:
    BranchSizer(Seed seed, WorkMeter& meter) : m_random(seed), m_meter(meter) {}

    /// The search has just entered the branch, which is known to cost at least `counted` backtracks.
    void add(const Search& search, StepCount counted);
    /// In the order in which they were added. It runs branches for at most `stepsToRun` steps in total.
    std::vector<Cost> costs(StepCount stepsToRun);

private:
    struct Samples {
        Search search;
        /// No figure for the branch may be lower, whatever the walks say.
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
