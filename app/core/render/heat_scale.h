#pragma once

#include "solver/search/backtrack_counts.h"

#include <algorithm>

namespace kt {

/// Colours a heat map of backtracks by the rank of each square's count, not by its size. A long search backtracks from
/// most squares about equally often, so a scale by size, even a logarithmic one, would give them all one colour.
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

    /// Returns the count's rank, scaled to lie from 0 to 1. With fewer than five distinct counts, it stays below 1.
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
