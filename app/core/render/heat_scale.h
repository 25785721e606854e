#pragma once

#include "solver/search/take_backs.h"

#include <algorithm>

namespace kt {

/// Spreads the colours of a heat map evenly over the counts that occur. A stuck search takes most squares back about
/// equally often, so a scale of their sizes, even a logarithmic one, would paint them all alike.
class HeatScale {
public:
    /// There must be at least one.
    explicit HeatScale(const std::vector<TakeBack>& takeBacks) : m_counts(takeBacks.size())
    {
        std::ranges::transform(takeBacks, m_counts.begin(), &TakeBack::count);
        std::ranges::sort(m_counts);
        m_counts.erase(std::unique(m_counts.begin(), m_counts.end()), m_counts.end());
    }

    StepCount least() const { return m_counts.front(); }
    StepCount most() const { return m_counts.back(); }

    /// From 0 to 1. A few different counts take only the cooler colours.
    double placeOf(StepCount count) const
    {
        constexpr std::ptrdiff_t fewestGaps = 4;
        const auto rank = std::ranges::lower_bound(m_counts, count) - m_counts.begin();
        return static_cast<double>(rank) / static_cast<double>(std::max(std::ssize(m_counts) - 1, fewestGaps));
    }

private:
    std::vector<StepCount> m_counts;
};

} // namespace kt
