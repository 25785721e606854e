#include "solver/diagnosis/rule_checker.h"

namespace kt {

RuleChecker::RuleChecker(const Board& board, Ending ending, int origin, LogCause assumed, std::size_t maxSteps)
    : m_size(board.size()), m_squares(board.freeCount()), m_ending(ending), m_origin(origin),
      m_assumed(std::move(assumed)), m_maxSteps(maxSteps), m_isUsable(m_size.area()), m_isMarked(m_size.area())
{
    const ProgramModel program{.skippedEdges = m_assumed.skippedEdges};
    for (int index = 0; index < m_size.area(); ++index)
        m_isUsable[index] = board.isFree(m_size.squareAt(index)) && !program.skips(m_size.squareAt(index), m_size);
}

std::optional<int> RuleChecker::indexOf(Square square) const
{
    // In Python, the index -1 is the last row or column.
    if (assumes(LogCause::Kind::NegativeIndex))
        square = square + Offset{square.row < 0 ? m_size.rows : 0, square.column < 0 ? m_size.columns : 0};
    // A program does not check the bounds of its start, so the start may lie on a skipped edge.
    const bool mayBeStart = m_stack.empty() && assumes(LogCause::Kind::SkipsAnEdge);
    if (!m_size.contains(square) || !(m_isUsable[m_size.indexOf(square)] || mayBeStart))
        return std::nullopt;
    return m_size.indexOf(square);
}

std::optional<Square> RuleChecker::untriedSquareOf(const Level& level, const std::vector<bool>& isMarked) const
{
    for (const Move move : allMoves) {
        if (level.tried[static_cast<int>(move)] || move == m_assumed.missingMove)
            continue;
        const Square square = level.square + offsetOf(move);
        // A program that accepts a negative row may still reject a negative column, so it need not try either.
        if (const auto index = indexOf(square); index && !isMarked[*index] && m_size.contains(square))
            return square;
    }
    return std::nullopt;
}

bool RuleChecker::hasTour() const
{
    return isFull() &&
           (m_ending == Ending::Open || isKnightMove(m_stack[m_squares - 1].square, m_stack.front().square));
}

bool RuleChecker::shouldHaveEnded() const
{
    // A program that never tests for visited squares can repeat them, so its depth does not prove a full board.
    return hasTour() && !assumes(LogCause::Kind::GoalNeverMet) && !assumes(LogCause::Kind::NoVisitedTest);
}

void RuleChecker::check(const LoggedCall& call)
{
    if (m_broken || m_hasLeftStart)
        return;
    const Square square = call.square - Offset{m_origin, m_origin};
    if (++m_calls == 1) {
        m_firstNumber = call.number;
        enter(square);
        return;
    }
    const std::int64_t depth = call.number - m_firstNumber;
    const bool resumes =
        !m_assumed.isRecursive && depth >= 0 && depth < std::ssize(m_stack) && m_stack[depth].square == square;
    if (depth == 0 && !resumes) {
        // The program moves on to another start. That is a new search, which is not checked.
        m_hasLeftStart = hasTour() || backUpTo(0);
    } else if (depth < m_squares && shouldHaveEnded()) {
        // After a tour is found, a loop may still unwind its stack, but it must not make a new move.
        if (!resumes)
            fail(LogRule::GoesOnAfterATour, m_stack[m_squares - 1].square);
    } else if (depth < 0 || depth > std::ssize(m_stack)) {
        fail(LogRule::NumberJumps, square);
    } else if (resumes) {
        backUpTo(depth + 1);
    } else if (backUpTo(depth) && checkMove(square)) {
        enter(square);
    }
}

bool RuleChecker::backUpTo(std::size_t levels)
{
    for (; m_stack.size() > levels; m_stack.pop_back()) {
        const Level& level = m_stack.back();
        if (level.placing != Placing::Placed)
            continue;
        // If the program made no move from a negative row or column, its bounds check may have rejected that square.
        const bool mayBeRejected = !m_size.contains(level.square) && level.tried.none();
        if (const auto skipped = untriedSquareOf(level, m_isMarked); skipped && !mayBeRejected) {
            // A program may skip the board's last free square if that square cannot close the tour.
            const bool isLast = m_tally.depth() == m_squares - 1;
            if (!isLast || m_ending == Ending::Open || isKnightMove(*skipped, m_stack.front().square))
                return fail(LogRule::SkipsAFreeSquare, *skipped);
        }
        if (const auto index = indexOf(level.square); index && !assumes(LogCause::Kind::NeverUnmarks))
            m_isMarked[*index] = false;
        record({level.square, false});
    }
    return true;
}

bool RuleChecker::checkMove(Square square)
{
    Level& level = m_stack.back();
    if (level.placing != Placing::Placed)
        return fail(level.placing == Placing::InUse ? LogRule::SquareInUse : LogRule::OffTheBoard, level.square);
    auto move = moveBetween(level.square, square);
    if (move && move == m_assumed.missingMove)
        return fail(LogRule::NotAKnightsMove, square);
    // A mistyped entry in the move array shows up as an illegal jump, or as a second copy of another move.
    const Offset offset = square - level.square;
    if (m_assumed.missingMove && (!move || level.tried[static_cast<int>(*move)]) &&
        offset == m_assumed.wrongOffset.value_or(offset)) {
        m_assumed.kind = LogCause::Kind::WrongMove;
        m_assumed.wrongOffset = offset;
        move = m_assumed.missingMove;
    }
    if (!move)
        return fail(LogRule::NotAKnightsMove, square);
    if (level.tried[static_cast<int>(*move)])
        return fail(LogRule::TriesASquareTwice, square);
    level.tried.set(static_cast<int>(*move));
    return true;
}

void RuleChecker::enter(Square square)
{
    const auto index = indexOf(square);
    if (!index || m_isMarked[*index]) {
        m_stack.push_back({square, index ? Placing::InUse : Placing::OffTheBoard});
        m_hasRejectedCall = true;
        return;
    }
    m_isMarked[*index] =
        !assumes(LogCause::Kind::NoVisitedTest) && !(assumes(LogCause::Kind::StartNotMarked) && m_stack.empty());
    m_stack.push_back({square, Placing::Placed});
    record({square, true});
}

void RuleChecker::record(TraceStep step)
{
    ++(step.advances ? m_tally.advances : m_tally.backtracks);
    if (m_steps.size() < m_maxSteps)
        m_steps.push_back(step);
}

bool RuleChecker::fail(LogRule rule, Square square)
{
    m_broken = {rule, m_calls, m_tally.depth() > 0 ? m_stack[m_tally.depth() - 1].square : square, square};
    return false;
}

std::vector<Square> RuleChecker::path() const
{
    std::vector<Square> squares;
    for (const Level& level : std::span(m_stack).first(m_tally.depth()))
        squares.push_back(level.square);
    return squares;
}

LogEnd RuleChecker::end() const
{
    if (isFull())
        return hasTour() ? LogEnd::Tour : LogEnd::OpenTour;
    if (m_tally.depth() == 0)
        return m_tally.advances > 0 ? LogEnd::TriedEverything : LogEnd::Unfinished;
    const auto next = untriedSquareOf(m_stack[m_tally.depth() - 1], m_isMarked);
    if (next && m_tally.depth() == m_squares - 1 &&
        (m_ending == Ending::Open || isKnightMove(*next, m_stack.front().square)))
        return LogEnd::OneSquareShort;
    if (!next && m_tally.backtracks == 0)
        return LogEnd::FirstDeadEnd;
    // Look for a square of the path that has an untried move. When the search returns to that square, only the path up
    // to that square will still be marked as visited.
    std::vector<bool> isBelow(m_size.area());
    for (const Level& level : std::span(m_stack).first(m_tally.depth())) {
        isBelow[m_size.indexOf(level.square)] = true;
        if (untriedSquareOf(level, isBelow))
            return LogEnd::Unfinished;
    }
    return LogEnd::TriedEverything;
}

} // namespace kt
