#pragma once

#include "solver/search/backtrack_counts.h"

#include <algorithm>

namespace kt {

/// Assigns the colours of a heat map by the rank of each count, not by its size. A stuck search takes most squares back
/// about equally often, so a scale by size, even a logarithmic one, would give them all the same colour.
class HeatScale {
public:
    /// `backtrackCounts` must not be empty.
    explicit HeatScale(const std::vector<SquareBacktracks>& backtrackCounts) : m_counts(backtrackCounts.size())
    {
        std::ranges::transform(backtrackCounts, m_counts.begin(), &SquareBacktracks::count);
        std::ranges::sort(m_counts);
        m_counts.erase(std::unique(m_counts.begin(), m_counts.end()), m_counts.end());
    }

    StepCount minimum() const { return m_counts.front(); }
    StepCount maximum() const { return m_counts.back(); }

    /// Returns the count's position on the scale, from 0 to 1. With under five distinct counts, the hot end is unused.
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
