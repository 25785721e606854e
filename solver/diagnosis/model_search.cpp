#include "solver/diagnosis/model_search.h"

#include <cmath>

namespace kt {

ModelSearch::ModelSearch(const Board& board, const ProgramModel& model, Formula& formula, Square start)
    : m_size(board.size()), m_goal(board.freeCount()), m_model(&model), m_formula(&formula), m_marks(m_size.area())
{
    for (int index = 0; index < m_size.area(); ++index) {
        const Square square = m_size.squareAt(index);
        m_marks[index] = board.isFree(square) && !model.skips(square, m_size) ? Mark::Free : Mark::Unreachable;
    }
    // A program places its start without a bounds check, so the start may lie on a skipped edge.
    advance(start);
}

ModelSearch::Mark ModelSearch::markOn(Square square) const
{
    return m_size.contains(square) ? m_marks[m_size.indexOf(square)] : Mark::Unreachable;
}

template <class Visit>
void ModelSearch::forEachMove(Square from, Visit visit) const
{
    for (const Move move : allMoves) {
        if (const Square to = from + offsetOf(move); move != m_model->missedMove && markOn(to) != Mark::Unreachable)
            visit(move, to);
    }
}

int ModelSearch::onwardCount(Square square) const
{
    int count = 0;
    forEachMove(square, [&](Move /*move*/, Square next) { count += markOn(next) == Mark::Free ? 1 : 0; });
    return count;
}

double ModelSearch::valueOf(Quantity quantity, Square square) const
{
    if (quantity == Quantity::Onward)
        return onwardCount(square);
    if (quantity == Quantity::Centre)
        return std::sqrt(static_cast<double>(squaredLength(m_size.fromCentre(square)))) / 2;
    int access = 0;
    int lookahead = 0;
    forEachMove(square, [&](Move /*move*/, Square next) {
        ++access;
        lookahead += quantity == Quantity::Lookahead && markOn(next) == Mark::Free ? onwardCount(next) : 0;
    });
    return quantity == Quantity::Lookahead ? lookahead : access;
}

void ModelSearch::advance(Square square)
{
    if (!m_stack.empty())
        std::erase_if(m_stack.back().untried, [square](const Option& option) { return option.square == square; });
    if (markOn(square) == Mark::Free)
        m_marks[m_size.indexOf(square)] = Mark::Visited;
    StackFrame frame{square};
    forEachMove(square, [&](Move move, Square next) {
        if (markOn(next) != Mark::Free)
            return;
        for (const Quantity quantity : m_formula->quantities())
            m_formula->set(quantity, valueOf(quantity, next));
        frame.untried.push_back({move, next});
        std::ranges::copy(m_formula->evaluate(), frame.untried.back().scores.begin());
    });
    std::ranges::sort(frame.untried, {}, &Option::scores);
    m_stack.push_back(std::move(frame));
}

void ModelSearch::backtrack()
{
    if (m_model->bug != Bug::NeverUnmarks)
        m_marks[m_size.indexOf(square())] = Mark::Free;
    m_stack.pop_back();
}

std::vector<ModelSearch::Option> ModelSearch::options() const
{
    std::vector<Option> options = m_stack.back().untried;
    // A program that never unmarks may have filled some of them since it ranked them.
    std::erase_if(options, [this](const Option& option) { return markOn(option.square) != Mark::Free; });
    return options;
}

bool ModelSearch::isOver() const
{
    if (m_stack.empty() ||
        (depth() == m_goal && (!m_model->isClosed || isKnightMove(square(), m_stack.front().square))))
        return true;
    return !m_model->backtracks() && options().empty();
}

} // namespace kt
