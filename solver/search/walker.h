#pragma once

#include "solver/search/scores.h"

#include <bit>

namespace kt {

// Each cell of the board is a byte of flags and counts. The search adds two flags in its spare bits.
/// Marks a square on which the tour may end. It is used only if the problem restricts the last square.
inline constexpr std::uint8_t mayEndBit = 0x10;
/// Marks a square that may be visited only at one prescribed move number.
inline constexpr std::uint8_t reservedBit = 0x20;

/// Maps the byte of a cell to what the cell adds to two counts that pruning keeps: the free squares with at most one
/// free neighbour (narrow), and those with none (isolated).
inline constexpr auto hazardOfCell = [] {
    std::array<std::int64_t, 256> table{};
    for (const int reserved : {0, int{reservedBit}}) {
        table[reserved] = table[reserved | mayEndBit] = Hazards::narrow + Hazards::isolated;
        table[reserved | 1] = Hazards::narrow;
    }
    return table;
}();

/// Search rules that are known at compile time, so that the main loop contains only the work that they need.
template <Heuristic heuristic, bool prunes>
struct FixedRules {
    static constexpr Ranking ranking = rankingOf(heuristic);
    static constexpr bool prune = prunes;
    static constexpr bool hasClues = false;
    static constexpr bool hasWhatIfs = false;
    static constexpr bool hasFormula = false;

    static FixedRules of(const SearchPlan& /*plan*/) { return {}; }
};

template <bool prunes>
struct FormulaRules : FixedRules<Heuristic::Backtracking, prunes> {
    static constexpr bool hasFormula = true;

    static FormulaRules of(const SearchPlan& /*plan*/) { return {}; }
};

/// Search settings that are read at run time, for the cases that have no specially compiled loop: undoing and
/// explaining steps, prescribed move numbers, moves that the user forced, and unusual rankings.
struct RuntimeRules {
    Ranking ranking;
    bool prune;
    bool hasClues;
    bool hasWhatIfs;
    bool hasFormula;

    static RuntimeRules of(const SearchPlan& plan)
    {
        return {plan.rules.ranking, plan.rules.prune, !plan.clues.empty(), !plan.rules.whatIfs.empty(),
                plan.formula.has_value()};
    }
};

/// All the scores of a move packed into one number, so that the best move has the lowest number. Each criterion has a
/// bit field in which lower is better, and an earlier criterion has higher bits. For `warnsdorff-edge` the fields are:
///
///        63   62      56           19           3 2    0
///     [ taken |  onward  | (zeros) |  inwardness  | slot ]
///
/// `inwardness` is higher for a move towards the centre. `slot` is the move's index in the move order: it breaks the
/// last ties, and tells which move a rank belongs to. All five criteria together need only 54 bits.
using Rank = std::uint64_t;
inline constexpr Rank takenRank = Rank{1} << 63U;

constexpr unsigned bitsFor(Criterion criterion)
{
    switch (criterion) {
    case Criterion::FewestOnward: return 4;
    case Criterion::FewestOnwardOfNeighbours: return 7;
    case Criterion::FarthestFromCentre: return 17;
    case Criterion::Random: return randomScoreBits;
    case Criterion::SwitchingOrder: break;
    }
    return 3;
}

/// Moves the knight on the cells of a Search, ranks its moves, and detects the dead ends that pruning can prove.
///
/// It works on its own copy of the knight's position (the cursor), which can then stay in registers. A cell is a byte,
/// and the compiler must assume that writing a byte can change any object that is not local, such as the original.
template <class Rules>
class Walker {
public:
    Walker(Rules rules, const SearchPlan& plan, std::uint8_t* cells, Level* levels, Cursor cursor)
        : m_rules(rules), m_plan(plan), m_jumps(plan.jumps), m_cells(cells), m_levels(levels), m_at(cursor)
    {
        if (uses(Criterion::FarthestFromCentre)) {
            m_inwardness = inwardness(plan.offsets, plan.grid.size().fromCentre(cursor.square));
            for (Slot slot = 0; slot < moveCount; ++slot)
                m_inwardness[slot] += dotLimit;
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
        for (Slot other = 0; uses(Criterion::FarthestFromCentre) && other < moveCount; ++other)
            m_inwardness[other] += m_plan.inwardnessChange[slot][other];
        change(m_at.cell, PaddedGrid::takenBit);
        changeNeighbours(-1);
        if (uses(Criterion::SwitchingOrder) && m_plan.phases[m_at.phase + 1].from == m_at.cell)
            ++m_at.phase;
        if (m_rules.hasClues && (m_cells[m_at.cell] & reservedBit) != 0)
            ++m_at.cluesPassed;
    }

    void leave()
    {
        if (uses(Criterion::SwitchingOrder) && m_plan.phases[m_at.phase].from == m_at.cell)
            --m_at.phase;
        if (m_rules.hasClues && (m_cells[m_at.cell] & reservedBit) != 0)
            --m_at.cluesPassed;
        changeNeighbours(1);
        change(m_at.cell, -PaddedGrid::takenBit);
        const Slot slot = m_levels[m_at.depth--].arrivedBy;
        for (Slot other = 0; uses(Criterion::FarthestFromCentre) && other < moveCount; ++other)
            m_inwardness[other] -= m_plan.inwardnessChange[slot][other];
        m_at.cell -= m_jumps[slot];
        m_at.square = m_at.square - m_plan.offsets[slot];
    }

    /// Marks a free cell as visited, without moving there.
    void block(PaddedGrid::Cell cell)
    {
        change(cell, PaddedGrid::takenBit);
        for (const PaddedGrid::Cell jump : m_jumps)
            change(cell + jump, -1);
    }

    SlotSet freeSlots() const
    {
        SlotSet taken = 0;
        for (Slot slot = 0; slot < moveCount; ++slot)
            taken |= static_cast<SlotSet>(neighbour(slot) & PaddedGrid::takenBit) << slot;
        return (taken / PaddedGrid::takenBit) ^ 0xFFU;
    }

    const Clue* nextClue() const
    {
        return m_rules.hasClues && m_at.cluesPassed < std::ssize(m_plan.clues) ? &m_plan.clues[m_at.cluesPassed]
                                                                               : nullptr;
    }

    /// Returns the moves to free squares that obey the clues. A clue reserves one square for one move number.
    SlotSet allowedSlots() const
    {
        SlotSet slots = freeSlots();
        const Clue* clue = nextClue();
        for (Slot slot = 0; clue && slot < moveCount; ++slot) {
            if (clue->number == m_at.depth + 1 ? target(slot) != clue->square : (neighbour(slot) & reservedBit) != 0)
                slots &= ~(1U << slot);
        }
        return slots;
    }

    /// Returns the moves that the search tries from the knight's square. Pruning may leave none.
    SlotSet candidates() const { return m_rules.prune && isHopeless() ? 0 : allowedSlots(); }

    bool isBoardFull() const { return m_at.depth == m_plan.goal; }
    bool hasTour() const { return isBoardFull() && (!m_plan.hasMarkedEnds || (m_cells[m_at.cell] & mayEndBit) != 0); }

    SlotSet untried() const { return (m_at.depth == 0 ? SlotSet{1} : candidates()) & ~SlotSet{top().tried}; }

    /// Returns the rank of a move. The move with the lowest rank is tried first.
    Rank rank(Slot slot) const
    {
        // A cell's byte holds its "taken" bit above its count of free neighbours. If that count is the first criterion,
        // one shift puts both at the top of the rank.
        const bool countLeads = !m_rules.ranking.empty() && m_rules.ranking[0] == Criterion::FewestOnward;
        const Rank top = neighbour(slot) & (PaddedGrid::takenBit | (countLeads ? PaddedGrid::onwardBits : 0U));
        Rank fields = 0;
        forEachCriterion([&](Criterion criterion) {
            if (criterion != Criterion::FewestOnward || !countLeads)
                fields = fields << bitsFor(criterion) | penalty(criterion, slot);
        });
        return (top << 56U) + fields * moveCount + slot;
    }

    /// Returns the move to try first in the set `slots`, or noSlot if it is empty. A move that the user forced wins.
    Slot best(SlotSet slots) const
    {
        if (const WhatIf* whatIf = m_rules.hasWhatIfs ? whatIfHere() : nullptr) {
            for (const Move move : whatIf->first) {
                if (const Slot slot = m_plan.rules.moveOrder.placeOf(move); (slots & (1U << slot)) != 0)
                    return slot;
            }
        }
        return bestRanked(slots);
    }

    Slot bestRanked(SlotSet slots) const
    {
        if (slots == 0)
            return noSlot;
        if (m_rules.hasFormula)
            return scorer().best(slots);
        if (m_rules.ranking.empty() || (slots & (slots - 1)) == 0)
            return std::countr_zero(slots);
        Rank lowest = UINT64_MAX;
        for (; slots != 0; slots &= slots - 1)
            lowest = std::min(lowest, rank(std::countr_zero(slots)));
        return static_cast<Slot>(lowest % moveCount);
    }

    /// Returns the best move from a square that was just entered, or noSlot. If ranks are cheap to compute, it ranks
    /// all eight moves without first checking which are free, which is twice as fast.
    Slot bestOnArrival() const
    {
        if (m_rules.ranking.empty() || m_rules.hasClues || m_rules.hasWhatIfs ||
            uses(Criterion::FewestOnwardOfNeighbours) || uses(Criterion::Random))
            return best(candidates());
        if (m_rules.prune && isHopeless())
            return noSlot;
        const Rank lowest = std::min(std::min(std::min(rank(0), rank(1)), std::min(rank(2), rank(3))),
                                     std::min(std::min(rank(4), rank(5)), std::min(rank(6), rank(7))));
        return lowest >= takenRank ? noSlot : static_cast<Slot>(lowest % moveCount);
    }

    /// Returns a move's score for each criterion of the ranking, or for each term of the formula.
    std::vector<double> scores(Slot slot) const
    {
        if (m_rules.hasFormula) {
            const std::span<const double> terms = scorer().scores(slot);
            return {terms.begin(), terms.end()};
        }
        std::vector<double> values;
        for (const Criterion criterion : m_rules.ranking)
            values.push_back(static_cast<double>(score(criterion, slot)));
        return values;
    }

    // The next four functions are the pruning tests. Each proves that the path cannot be extended to a valid tour.

    bool hasCutOffSquare() const { return m_at.hazards.anyIsolated() && m_plan.goal - m_at.depth > 1; }

    /// Says whether too many free squares have at most one free neighbour. The path cannot pass through such a square,
    /// so it must be the next one or the last one. If the problem restricts the last square, it can only be the next.
    bool hasTooManyEnds() const
    {
        const std::int64_t excess = m_at.hazards.narrowCount() - (m_plan.hasMarkedEnds ? 0 : 1);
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

    bool isClueOutOfReach() const
    {
        const Clue* clue = nextClue();
        return clue && fewestMovesBetween(m_at.square, clue->square) > clue->number - m_at.depth;
    }

    bool isHopeless() const { return hasCutOffSquare() || hasNoWayHome() || hasTooManyEnds() || isClueOutOfReach(); }

private:
    /// This offset is added to each move's score for nearness to the centre, to make it positive and below 2^17.
    static constexpr int dotLimit = 4 * BoardSize::maxSide;

    bool uses(Criterion criterion) const { return m_rules.ranking.uses(criterion); }

    /// Visits each criterion. It recurses instead of looping, so that the compiler fully unrolls a constant ranking.
    template <int place = 0, class Visit>
    void forEachCriterion(Visit visit) const
    {
        if constexpr (place < criterionCount) {
            if (place < m_rules.ranking.size()) {
                visit(m_rules.ranking[place]);
                forEachCriterion<place + 1>(visit);
            }
        }
    }

    const WhatIf* whatIfHere() const
    {
        const auto madeMove = [this](Move move, Level level) {
            return m_plan.rules.moveOrder[level.arrivedBy] == move;
        };
        const WhatIf* latest = nullptr;
        for (const WhatIf& whatIf : m_plan.rules.whatIfs) {
            // m_levels[1] is the start square, so the path's moves begin at m_levels[2].
            if (whatIf.move() == m_at.depth + 1 &&
                std::equal(whatIf.path.begin(), whatIf.path.end(), m_levels + 2, madeMove))
                latest = &whatIf;
        }
        return latest;
    }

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
        if (m_rules.prune || m_rules.hasFormula || uses(Criterion::FewestOnward) ||
            uses(Criterion::FewestOnwardOfNeighbours)) {
            for (const PaddedGrid::Cell jump : m_jumps)
                change(m_at.cell + jump, by);
        }
    }

    /// Returns a move's score by one criterion, as a non-negative number in which lower is better.
    Rank penalty(Criterion criterion, Slot slot) const
    {
        if (criterion == Criterion::FarthestFromCentre)
            return static_cast<std::uint32_t>(m_inwardness[slot]);
        return static_cast<Rank>(score(criterion, slot));
    }

    std::int64_t score(Criterion criterion, Slot slot) const
    {
        switch (criterion) {
        case Criterion::FewestOnward: return neighbour(slot) & PaddedGrid::onwardBits;
        case Criterion::FarthestFromCentre: return squaredLength(m_plan.grid.size().fromCentre(target(slot)));
        case Criterion::FewestOnwardOfNeighbours:
            return onwardOfNeighbours(m_cells + m_at.cell + m_jumps[slot], m_jumps);
        case Criterion::Random: return randomScoreFor(m_plan.rules.seed, m_at.depth, m_at.cell + m_jumps[slot]);
        case Criterion::SwitchingOrder: return m_plan.phases[m_at.phase].placeOfSlot[slot];
        }
        return 0;
    }

    FormulaScorer scorer() const { return {m_plan, m_cells, m_at}; }

    Rules m_rules;
    const SearchPlan& m_plan;
    std::array<PaddedGrid::Cell, moveCount> m_jumps;
    Inwardness m_inwardness{};
    std::uint8_t* m_cells;
    Level* m_levels;
    Cursor m_at;
};

} // namespace kt
