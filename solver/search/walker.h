#pragma once

#include "solver/search/search_state.h"

#include <bit>

namespace kt {

/// Marks the free squares on which a tour with a home may end.
inline constexpr std::uint8_t besideHomeBit = 0x10;

/// What a cell adds to Hazards, by the cell's value.
inline constexpr auto hazardOfCell = [] {
    std::array<std::int64_t, 256> table{};
    table[0] = table[besideHomeBit] = Hazards::narrow + Hazards::isolated;
    table[1] = Hazards::narrow;
    return table;
}();

/// Rules known at compile time, so that the loop which runs to the end holds only the work that they need.
template <Heuristic heuristic, bool prunes>
struct FixedRules {
    static constexpr Criterion first = entryOf(heuristic).first;
    static constexpr Criterion second = entryOf(heuristic).second;
    static constexpr bool prune = prunes;
};

/// The same rules read at run time, for rewinding and explaining.
struct LooseRules {
    Criterion first;
    Criterion second;
    bool prune;
};

/// The search's moves, ranking and pruning. It works on its own copy of the cursor, which can then stay in registers:
/// a store to a cell is a store through a byte pointer, and might otherwise change anything.
template <class Rules>
class Walker {
public:
    Walker(Rules rules, const SearchPlan& plan, std::uint8_t* cells, Level* levels, Cursor cursor)
        : m_rules(rules), m_plan(plan), m_jumps(plan.jumps), m_cells(cells), m_levels(levels), m_at(cursor)
    {
        if (ranksByDistance()) {
            m_inwardness = inwardness(plan.offsets, plan.grid.size().fromCentre(cursor.square));
            for (Slot slot = 0; slot < moveCount; ++slot)
                m_inwardness[slot] += static_cast<std::uint32_t>(dotLimit * moveCount + slot);
        }
    }

    const Cursor& cursor() const { return m_at; }
    Level& top() const { return m_levels[m_at.depth]; }
    Square target(Slot slot) const { return m_at.square + m_plan.offsets[slot]; }

    void enter(Slot slot)
    {
        m_at.cell += m_jumps[slot];
        m_at.square = target(slot);
        m_levels[++m_at.depth] = {static_cast<std::uint8_t>(slot), 0};
        for (Slot other = 0; ranksByDistance() && other < moveCount; ++other)
            m_inwardness[other] += m_plan.inwardnessChange[slot][other];
        change(m_at.cell, PaddedGrid::takenBit);
        changeNeighbours(-1);
        if (m_rules.second == Criterion::SwitchingOrder && m_plan.phases[m_at.phase + 1].from == m_at.cell)
            ++m_at.phase;
    }

    void leave()
    {
        if (m_rules.second == Criterion::SwitchingOrder && m_plan.phases[m_at.phase].from == m_at.cell)
            --m_at.phase;
        changeNeighbours(1);
        change(m_at.cell, -PaddedGrid::takenBit);
        const Slot slot = m_levels[m_at.depth--].arrivedBy;
        for (Slot other = 0; ranksByDistance() && other < moveCount; ++other)
            m_inwardness[other] -= m_plan.inwardnessChange[slot][other];
        m_at.cell -= m_jumps[slot];
        m_at.square = m_at.square - m_plan.offsets[slot];
    }

    SlotSet freeSlots() const
    {
        SlotSet taken = 0;
        for (Slot slot = 0; slot < moveCount; ++slot)
            taken |= static_cast<SlotSet>(neighbour(slot) & PaddedGrid::takenBit) << slot;
        return (taken / PaddedGrid::takenBit) ^ 0xFFU;
    }

    /// The moves that the search tries from here.
    SlotSet candidates() const { return m_rules.prune && isHopeless() ? 0 : freeSlots(); }

    bool hasTour() const
    {
        return m_at.depth == m_plan.goal && (!m_plan.home || (m_cells[m_at.cell] & besideHomeBit) != 0);
    }

    SlotSet untried() const { return (m_at.depth == 0 ? SlotSet{1} : candidates()) & ~SlotSet{top().tried}; }

    /// Lower is tried first. From the top bit down: taken, the first penalty, the second penalty, the slot.
    std::uint32_t rank(Slot slot) const
    {
        const std::uint32_t cell = neighbour(slot);
        if (m_rules.first == Criterion::FewestOnward)
            return (cell & ~std::uint32_t{besideHomeBit}) << 24U | penalty(m_rules.second, slot);
        return (cell & PaddedGrid::takenBit) << 24U | penalty(m_rules.first, slot);
    }

    /// The best of some free slots, or noSlot.
    Slot best(SlotSet slots) const
    {
        if (slots == 0)
            return noSlot;
        if (m_rules.first == Criterion::None || (slots & (slots - 1)) == 0)
            return std::countr_zero(slots);
        std::uint32_t lowest = UINT32_MAX;
        for (; slots != 0; slots &= slots - 1)
            lowest = std::min(lowest, rank(std::countr_zero(slots)));
        return static_cast<Slot>(lowest % moveCount);
    }

    /// The same as best(candidates()). Where ranks are cheap, working out all eight side by side is twice as fast.
    Slot bestOnArrival() const
    {
        if (m_rules.first == Criterion::None || m_rules.second == Criterion::FewestOnwardOfNeighbours ||
            m_rules.second == Criterion::Lot)
            return best(candidates());
        if (m_rules.prune && isHopeless())
            return noSlot;
        const std::uint32_t lowest = std::min(std::min(std::min(rank(0), rank(1)), std::min(rank(2), rank(3))),
                                              std::min(std::min(rank(4), rank(5)), std::min(rank(6), rank(7))));
        return lowest >> 24U >= PaddedGrid::takenBit ? noSlot : static_cast<Slot>(lowest % moveCount);
    }

    std::int64_t score(Criterion criterion, Slot slot) const
    {
        switch (criterion) {
        case Criterion::None: break;
        case Criterion::FewestOnward: return neighbour(slot) & PaddedGrid::onwardBits;
        case Criterion::FarthestFromCentre: return squaredLength(m_plan.grid.size().fromCentre(target(slot)));
        case Criterion::FewestOnwardOfNeighbours: return onwardOfNeighbours(m_at.cell + m_jumps[slot]);
        case Criterion::Lot: return lot(slot);
        case Criterion::SwitchingOrder: return m_plan.phases[m_at.phase].placeOfSlot[slot];
        }
        return 0;
    }

    // The three things that pruning can see. Each is a proof that the free squares cannot all be visited.

    bool hasCutOffSquare() const { return m_at.hazards.anyIsolated() && m_plan.goal - m_at.depth > 1; }

    /// A narrow square must come next or last, and last is possible only when there is no home to reach.
    bool hasTooManyEnds() const
    {
        const std::int64_t excess = m_at.hazards.narrowCount() - (m_plan.home ? 0 : 1);
        if (excess != 1)
            return excess > 1;
        return std::ranges::none_of(
            m_jumps, [this](PaddedGrid::Cell jump) { return hazardOfCell[m_cells[m_at.cell + jump]] != 0; });
    }

    bool hasNoWayHome() const
    {
        return m_plan.home && m_at.depth < m_plan.goal &&
               (m_cells[m_plan.grid.cellOf(*m_plan.home)] & PaddedGrid::onwardBits) == 0;
    }

private:
    static constexpr int dotLimit = 4 * BoardSize::maxSide;

    bool isHopeless() const { return hasCutOffSquare() || hasNoWayHome() || hasTooManyEnds(); }
    std::uint8_t neighbour(Slot slot) const { return m_cells[m_at.cell + m_jumps[slot]]; }

    void change(PaddedGrid::Cell cell, int by)
    {
        const std::uint8_t before = m_cells[cell];
        const auto after = static_cast<std::uint8_t>(before + by);
        m_cells[cell] = after;
        if (m_rules.prune)
            m_at.hazards.sum += hazardOfCell[after] - hazardOfCell[before];
    }

    void changeNeighbours(int by)
    {
        if (m_rules.prune || m_rules.first == Criterion::FewestOnward) {
            for (const PaddedGrid::Cell jump : m_jumps)
                change(m_at.cell + jump, by);
        }
    }

    /// A score below 2^21 in which lower is better, above three bits for the slot.
    std::uint32_t penalty(Criterion criterion, Slot slot) const
    {
        if (criterion == Criterion::FarthestFromCentre)
            return m_inwardness[slot];
        return static_cast<std::uint32_t>(score(criterion, slot) * moveCount + slot);
    }

    bool ranksByDistance() const
    {
        return m_rules.first == Criterion::FarthestFromCentre || m_rules.second == Criterion::FarthestFromCentre;
    }

    int onwardOfNeighbours(PaddedGrid::Cell cell) const
    {
        int sum = 0;
        for (const PaddedGrid::Cell jump : m_jumps) {
            const std::uint8_t value = m_cells[cell + jump];
            sum += (value & PaddedGrid::takenBit) != 0 ? 0 : value & PaddedGrid::onwardBits;
        }
        return sum;
    }

    /// Drawn from the position, not from a stream, so that rewinding and pruning leave every draw as it was.
    std::int64_t lot(Slot slot) const
    {
        const auto position =
            static_cast<std::uint64_t>(m_at.depth) << 32U | static_cast<std::uint64_t>(m_at.cell + m_jumps[slot]);
        return static_cast<std::int64_t>(scramble(Random(m_plan.strategy.seed).next() + position) >> 44U);
    }

    Rules m_rules;
    const SearchPlan& m_plan;
    std::array<PaddedGrid::Cell, moveCount> m_jumps;
    Inwardness m_inwardness{};
    std::uint8_t* m_cells;
    Level* m_levels;
    Cursor m_at;
};

} // namespace kt
