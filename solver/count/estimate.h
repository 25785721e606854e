#pragma once

#include "solver/count/sweep_order.h"
#include "solver/support/monitor.h"
#include "solver/support/random.h"

namespace kt {

/// An estimated number of tours. `low` and `high` are the limits of its 95% confidence interval.
struct CountEstimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Estimates the number of tours by sequential Monte Carlo. A population of paths grows move by move. Each path prefers
/// the moves that are guessed to leave more tours, and carries a weight that corrects for this preference. When the
/// weights become uneven, copies of heavy paths replace light ones. Invariant: however poor the guess, the mean weight
/// at the end is an unbiased estimate. Independent populations show how much the estimate varies.
class TourEstimator {
public:
    /// The limit on the number of free squares. The count of a larger board may not fit in a double.
    static constexpr int maxSquares = 576;

    /// The board must have at most maxSquares free squares.
    TourEstimator(const CountRequest& request, Seed seed);

    /// Takes another batch of samples on all cores, which lasts a few milliseconds on 8 x 8. If the monitor stops the
    /// work, the batch is discarded.
    void refine(const Monitor& monitor = {});
    /// Returns the estimate, or nothing while the effective sample size is too small for the interval to be trusted.
    std::optional<CountEstimate> estimate() const;
    /// Says whether the exact count is known, so that there is nothing to sample.
    bool isExact() const { return m_known.has_value(); }

private:
    std::optional<int> m_known;
    CountRequest m_request;
    CountGraph m_graph;
    Random m_seeds;
    /// The logarithm of each population's estimate of the number of tours.
    std::vector<double> m_samples;
};

} // namespace kt
