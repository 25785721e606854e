#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>

namespace kt {

/// One way to score a candidate square. Walker::score() holds the formulas.
enum class Criterion : std::uint8_t {
    FewestOnward,
    FarthestFromCentre,
    FewestOnwardOfNeighbours,
    Random,
    SwitchingOrder,
};

inline constexpr int criterionCount = 5;
static_assert(static_cast<int>(Criterion::SwitchingOrder) == criterionCount - 1,
              "criterionCount follows the last Criterion");

/// A list of criteria. The first ranks the moves, later ones break ties, and the move order breaks the last ties.
class Ranking {
public:
    constexpr Ranking() = default;
    constexpr Ranking(std::initializer_list<Criterion> criteria)
    {
        for (const Criterion criterion : criteria)
            append(criterion);
    }

    /// Adds a criterion, unless the ranking has it already: a repeated criterion could break no more ties.
    constexpr void append(Criterion criterion)
    {
        if (uses(criterion))
            return;
        m_criteria[m_size++] = criterion;
        m_used |= bitOf(criterion);
    }

    constexpr int size() const { return m_size; }
    constexpr bool empty() const { return m_size == 0; }
    constexpr const Criterion* begin() const { return m_criteria.data(); }
    constexpr const Criterion* end() const { return begin() + m_size; }
    constexpr Criterion operator[](int place) const { return m_criteria[place]; }
    constexpr bool uses(Criterion criterion) const { return (m_used & bitOf(criterion)) != 0; }

    friend constexpr bool operator==(const Ranking&, const Ranking&) = default;

private:
    static constexpr unsigned bitOf(Criterion criterion) { return 1U << static_cast<unsigned>(criterion); }

    std::array<Criterion, criterionCount> m_criteria{};
    int m_size = 0;
    /// The criteria of m_criteria as a bit set, which makes uses() fast enough to call at every step.
    unsigned m_used = 0;
};

} // namespace kt
