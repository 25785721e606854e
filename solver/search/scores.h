#pragma once

#include "solver/search/search_state.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace kt {

inline int onwardIfFree(std::uint8_t cell)
{
    return (cell & PaddedGrid::takenBit) != 0 ? 0 : cell & PaddedGrid::onwardBits;
}

inline int onwardOfNeighbours(const std::uint8_t* cell, const std::array<PaddedGrid::Cell, moveCount>& jumps)
{
    int sum = 0;
    for (const PaddedGrid::Cell jump : jumps)
        sum += onwardIfFree(cell[jump]);
    return sum;
}

inline constexpr unsigned randomScoreBits = 20;

/// Returns a pseudo-random score for a move. It is a hash of the seed, depth and cell rather than the next number of a
/// generator, so a move keeps its score when steps are undone or branches are pruned.
inline std::int64_t randomScoreFor(Seed seed, MoveNumber depth, PaddedGrid::Cell cell)
{
    const auto position = static_cast<std::uint64_t>(depth) << 32U | static_cast<std::uint64_t>(cell);
    return static_cast<std::int64_t>(scramble(Random(seed).next() + position) >> (64U - randomScoreBits));
}

/// Scores the knight's moves by a Rule's formula. It computes only the quantities that the formula uses.
class FormulaScorer {
public:
    FormulaScorer(const SearchPlan& plan, const std::uint8_t* cells, const Cursor& at)
        : m_plan(plan), m_cells(cells), m_at(at)
    {
    }

    /// Returns a move's score for each part of the formula, valid until the next call. Throws if a score is NaN.
    std::span<const double> scores(Slot slot) const
    {
        const Square square = m_at.square + m_plan.offsets[slot];
        // Placing the knight on the start is not a choice, so it has no score.
        if (m_at.depth == 0)
            return {};
        Formula& formula = *m_plan.formula;
        for (const Quantity quantity : formula.quantities())
            formula.set(quantity, valueOf(quantity, square, m_at.cell + m_plan.jumps[slot]));
        const std::span<const double> terms = formula.evaluate();
        if (std::ranges::any_of(terms, [](double term) { return std::isnan(term); }))
            throw BadScore(square, m_plan.grid.size());
        return terms;
    }

    /// Returns the move with the lowest scores, or the first one in a tie. `slots` is a non-empty bit set of moves.
    Slot best(SlotSet slots) const
    {
        Slot chosen = noSlot;
        std::array<double, Rule::maxTerms> lowest{};
        for (; slots != 0; slots &= slots - 1) {
            const std::span<const double> terms = scores(std::countr_zero(slots));
            if (chosen == noSlot ||
                std::ranges::lexicographical_compare(terms, std::span(lowest.data(), terms.size()))) {
                chosen = std::countr_zero(slots);
                std::ranges::copy(terms, lowest.begin());
            }
        }
        return chosen;
    }

private:
    static double lengthOf(Offset offset) { return std::sqrt(static_cast<double>(squaredLength(offset))); }

    double valueOf(Quantity quantity, Square square, PaddedGrid::Cell cell) const
    {
        const BoardSize size = m_plan.grid.size();
        const Offset toRim{std::min(square.row, size.rows - 1 - square.row),
                           std::min(square.column, size.columns - 1 - square.column)};
        switch (quantity) {
        case Quantity::Onward: return m_cells[cell] & PaddedGrid::onwardBits;
        case Quantity::Lookahead:
            return onwardOfNeighbours(m_cells + cell, m_plan.jumps) -
                   (m_plan.ignoredJump ? onwardIfFree(m_cells[cell + *m_plan.ignoredJump]) : 0);
        case Quantity::Access: return m_plan.emptyBoardCounts[cell] & PaddedGrid::onwardBits;
        case Quantity::Centre: return lengthOf(size.fromCentre(square)) / 2;
        case Quantity::Corner: return lengthOf(toRim);
        case Quantity::Start: return lengthOf(square - m_plan.start);
        case Quantity::EdgeDistance: return std::min(toRim.rows, toRim.columns);
        case Quantity::Row: return square.row + 1;
        case Quantity::Column: return square.column + 1;
        case Quantity::Rows: return size.rows;
        case Quantity::Columns: return size.columns;
        case Quantity::Move: return m_at.depth + 1;
        case Quantity::Random: break;
        }
        return static_cast<double>(randomScoreFor(m_plan.rules.seed, m_at.depth, cell)) / (1U << randomScoreBits);
    }

    const SearchPlan& m_plan;
    const std::uint8_t* m_cells;
    Cursor m_at;
};

} // namespace kt
