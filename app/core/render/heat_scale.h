#pragma once

#include "solver/search/backtrack_counts.h"

#include <algorithm>

namespace kt {

/// Spreads the colours of a heat map evenly over the counts that occur. A stuck search takes most squares back about
/// equally often, so a scale of their sizes, even a logarithmic one, would paint them all alike.
class HeatScale {
public:
    /// There must be at least one.
    explicit HeatScale(const std::vector<SquareBacktracks>& backtrackCounts) : m_counts(backtrackCounts.size())
    {
        std::ranges::transform(backtrackCounts, m_counts.begin(), &SquareBacktracks::count);
        std::ranges::sort(m_counts);
        m_counts.erase(std::unique(m_counts.begin(), m_counts.end()), m_counts.end());
    }

    StepCount minimum() const { return m_counts.front(); }
    StepCount maximum() const { return m_counts.back(); }

    /// From 0 to 1. A few different counts take only the cooler colours.
    double placeOf(StepCount count) const
    {
        constexpr std::ptrdiff_t minGaps = 4;
        const auto rank = std::ranges::lower_bound(m_counts, count) - m_counts.begin();
        return static_cast<double>(rank) / static_cast<double>(std::max(std::ssize(m_counts) - 1, minGaps));
    }

private:
    std::vector<StepCount> m_counts;
};

} // namespace kt
