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

/// Estimates the number of tours by sequential Monte Carlo. A set of random paths, called a population, grows move by
/// move. Each path prefers the moves that seem to leave more tours, and has a weight that corrects for this preference.
/// When the weights become uneven, copies of heavy paths replace light ones. Invariant: however poor the preference,
/// the final mean weight is an unbiased estimate. Independent populations show how much the estimate varies.
class TourEstimator {
public:
    /// The most free squares that a board may have. The number of tours of a larger board may not fit in a double.
    static constexpr int maxSquares = 576;

    /// The board must have at most maxSquares free squares.
    TourEstimator(const CountRequest& request, Seed seed);

    /// Improves the estimate with more samples, on all cores (milliseconds on 8 x 8). A cancelled call adds none.
    void refine(const Monitor& monitor = {});
    /// Returns the estimate, or nothing while there are too few useful samples to trust its confidence interval.
    std::optional<CountEstimate> estimate() const;
    /// Says whether the exact count is known, so that there is nothing to sample.
    bool isExact() const { return m_known.has_value(); }

private:
    std::optional<int> m_known;
    CountRequest m_request;
    CountGraph m_graph;
    Random m_seeds;
    /// The logarithms of the independent estimates of the number of tours, one for each set of random paths.
    std::vector<double> m_samples;
};

} // namespace kt
