#include "solver/analysis/branch_sizer.h"

#include <algorithm>
#include <cmath>

namespace kt {

std::optional<StepCount> runBranchToEnd(Search& search, WorkMeter& meter, StepCount maxSteps)
{
    constexpr StepCount slice = 1 << 16;
    const MoveNumber floor = search.depth() - 1;
    const StepTally before = search.tally();
    while (search.depth() > floor) {
        const StepCount taken = search.steps() - before.steps();
        if (taken >= maxSteps)
            return std::nullopt;
        search.takeSteps(std::min(slice, maxSteps - taken), nullptr, floor);
        meter.work(search.steps() - before.steps() - taken);
    }
    return search.tally().backtracks - before.backtracks;
}

Cost sumOf(std::span<const Cost> costs)
{
    Cost total;
    double margin = 0;
    double lowest = 0;
    for (const Cost& cost : costs) {
        total.backtracks += cost.backtracks;
        total.isExact = total.isExact && cost.isExact;
        margin = std::hypot(margin, cost.high - cost.backtracks);
        lowest += cost.low;
    }
    total.low = std::max(lowest, total.backtracks - margin);
    total.high = total.backtracks + margin;
    return total;
}

double BranchSizer::Samples::deviation() const
{
    return std::sqrt(std::max(0.0, sumOfSquares / count - std::pow(sum / count, 2)));
}

Cost BranchSizer::Samples::cost() const
{
    if (exact)
        return Cost::exactly(*exact);
    const double margin = 1.96 * deviation() / std::sqrt(count);
    return {mean(), std::max(static_cast<double>(counted), mean() - margin), mean() + margin, false};
}

void BranchSizer::walk(Samples& samples, double times)
{
    for (const double end = samples.count + times; samples.count < end; ++samples.count) {
        m_meter.work(moveCount);
        const double size = samples.search.sampleBranch(m_random);
        samples.sum += size;
        samples.sumOfSquares += size * size;
    }
}

void BranchSizer::add(const Search& search, StepCount counted)
{
    constexpr double firstWalks = 2000;
    m_branches.push_back({search, counted});
    walk(m_branches.back(), firstWalks);
}

std::vector<Cost> BranchSizer::costs(StepCount stepsToRun)
{
    std::vector<Samples*> smallestFirst;
    smallestFirst.reserve(m_branches.size());
    for (Samples& samples : m_branches)
        smallestFirst.push_back(&samples);
    std::ranges::stable_sort(smallestFirst, {}, &Samples::mean);
    double spread = 0;
    for (Samples* samples : smallestFirst) {
        if (2 * samples->mean() < static_cast<double>(stepsToRun)) {
            Search search = samples->search;
            samples->exact = runBranchToEnd(search, m_meter, stepsToRun);
            // Each advance inside this failing branch will cost a backtrack, and so will the branch's first square.
            samples->counted =
                std::max(samples->counted, 1 + search.tally().advances - samples->search.tally().advances);
            stepsToRun -= search.steps() - samples->search.steps();
        }
        spread += samples->exact ? 0 : samples->deviation();
    }

    // Sample more random paths. The total is most accurate if each branch's share is proportional to its deviation.
    constexpr double furtherWalks = 300'000;
    constexpr double minFurtherWalks = 8000;
    std::vector<Cost> costs;
    for (Samples& samples : m_branches) {
        if (!samples.exact && spread > 0)
            walk(samples, std::max(minFurtherWalks, furtherWalks * samples.deviation() / spread));
        costs.push_back(samples.cost());
    }
    return costs;
}

} // namespace kt
