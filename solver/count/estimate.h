#pragma once

#include "solver/count/sweep_order.h"
#include "solver/support/monitor.h"
#include "solver/support/random.h"

namespace kt {

/// The truth lies from `low` to `high` for 95% of seeds.
struct CountEstimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Estimates a count by sequential Monte Carlo. A population of paths grows move by move, each choosing among its moves
/// by how many tours they are guessed to leave, and carrying a weight that makes up for its choices. When the weights
/// grow uneven, the heavy paths are copied in place of the light. Whatever the guess, the mean weight at the end is an
/// unbiased estimate, and independent populations show its spread.
class TourEstimator {
public:
    /// The count of a larger board may not fit a double.
    static constexpr int maxSquares = 576;

    /// The board must have at most maxSquares free squares.
    TourEstimator(const CountRequest& request, Seed seed);

    /// Samples some more, on all cores, for a few milliseconds on the chessboard. If the monitor stops it, that is
    /// dropped.
    void refine(const Monitor& monitor = {});
    /// Nothing until the effective sample size is large enough for the interval to be trusted.
    std::optional<CountEstimate> estimate() const;
    /// Whether there is nothing to sample, because the count is known.
    bool isExact() const { return m_known.has_value(); }

private:
    std::optional<int> m_known;
    CountRequest m_request;
    CountGraph m_graph;
    Random m_seeds;
    /// The logarithm of each population's estimate.
    std::vector<double> m_samples;
};

} // namespace kt
