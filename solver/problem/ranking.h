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

/// Candidates are ranked by the first criterion, its ties by the next, and the last ties by the move order.
class Ranking {
public:
    constexpr Ranking() = default;
    constexpr Ranking(std::initializer_list<Criterion> criteria)
    {
        for (const Criterion criterion : criteria)
            append(criterion);
    }

    /// A criterion that is there already could break no further tie, and is left out.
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
    /// The same criteria as a set, because the search asks for them at every step.
    unsigned m_used = 0;
};

} // namespace kt
