#include "app/features/code/line_steps.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/words.h"

#include <utility>

namespace kt {

namespace {

std::vector<Square> squaresOf(const std::vector<Candidate>& candidates)
{
    std::vector<Square> squares(candidates.size());
    std::ranges::transform(candidates, squares.begin(), &Candidate::square);
    return squares;
}

std::vector<StackLevel> stackAt(const LineStep& line, std::vector<StackLevel> deepestFirst, MoveNumber depth)
{
    if (line.extraLevel && std::ssize(deepestFirst) == depth) {
        if (!deepestFirst.empty()) {
            deepestFirst.front().hasCurrent = true;
            if (line.role == LineRole::TakeBack)
                --deepestFirst.front().triedCount;
        }
        deepestFirst.insert(deepestFirst.begin(), {depth + 1, *line.extraLevel});
    }
    deepestFirst.erase(deepestFirst.begin(),
                       deepestFirst.begin() + std::min<std::ptrdiff_t>(line.levelsReturned, std::ssize(deepestFirst)));
    return deepestFirst;
}

} // namespace

std::vector<LineStep> LineSteps::after(const Frame& frame, const Tour& path, const Request& request, CodeForm form)
{
    if (!frame.lastStep)
        return {};
    LineSteps lines(frame, path, request, form);
    frame.lastStep->advances() ? lines.addAdvance() : lines.addBacktrack();
    if (form == CodeForm::Loop)
        lines.addLoopIteration();
    else if (frame.nextStep.step)
        lines.addRestOfCall();
    return std::move(lines.m_steps);
}

RunningLine LineSteps::at(std::optional<std::size_t> index, const Frame& frame, const Tour& path,
                          const Request& request, CodeForm form)
{
    const std::vector<LineStep> lines = after(frame, path, request, form);
    if (lines.empty())
        return {};
    // The default is the line that completes the step: line 0 for an advance, but line 1 for a two-line backtrack.
    RunningLine running{.index = std::min(index.value_or(frame.lastStep->advances() ? 0 : 1), lines.size() - 1),
                        .count = lines.size()};
    running.line = lines[running.index];
    for (const LineStep& line : std::span(lines).first(running.index + 1)) {
        if (line.probe)
            running.probes.push_back(*line.probe);
    }
    running.stack = stackAt(running.line, frame.stack, frame.tally.depth());
    return running;
}

LineSteps::LineSteps(const Frame& frame, const Tour& path, const Request& request, CodeForm form)
    : m_frame(frame), m_path(path), m_puzzle(request.puzzle), m_rules(request.searchRules().value()),
      m_isLoop(form == CodeForm::Loop)
{
}

QString LineSteps::named(Square square) const
{
    const BoardSize size = m_puzzle.board.size();
    return size.contains(square) ? Words::square(square, size) : QStringLiteral("–");
}

void LineSteps::add(LineRole role, const QString& note, std::optional<Probe> probe)
{
    QStringList variables{QStringLiteral("here = ") + named(m_here), QStringLiteral("n = %1").arg(m_n)};
    // The eight moves are numbered from 1. Only a loop over ranked moves counts from 0, as an index into its list.
    const bool isMoveNumber =
        !m_rules.isRanked() || role == LineRole::NextMove || role == LineRole::TestMove || role == LineRole::Keep;
    if (m_i)
        variables << QStringLiteral("i = %1").arg(*m_i + (isMoveNumber ? 1 : 0));
    if (m_next)
        variables << QStringLiteral("next = ") + named(*m_next);
    if (m_moves) {
        QStringList names;
        for (const Square square : *m_moves)
            names << named(square);
        variables << QStringLiteral("moves = [%1]").arg(names.join(u' '));
    }
    m_steps.push_back({role, note, variables.join(u"   "), probe, m_extraLevel, m_levelsReturned});
}

int LineSteps::slotOf(Square square) const
{
    return m_rules.moveOrder.placeOf(moveBetween(m_here, square).value());
}

void LineSteps::addAdvance()
{
    const Step& step = *m_frame.lastStep;
    m_here = step.square;
    m_n = m_frame.tally.depth();
    const QString note = tr("%1 gets the number %2.").arg(named(m_here), Words::number(m_n));
    // In the code written as a loop, `here` and `n` still refer to the previous square when the new one is numbered.
    if (m_isLoop && step.previous) {
        m_next = std::exchange(m_here, *step.previous);
        --m_n;
    }
    add(m_isLoop && !step.previous ? LineRole::PlaceStart : LineRole::Place, note);
}

void LineSteps::addBacktrack()
{
    const Step& step = *m_frame.lastStep;
    m_here = step.square;
    m_n = m_frame.tally.depth() + 1;
    m_extraLevel = step.square;
    add(LineRole::TakeBack, tr("%1 is free again.").arg(named(m_here)));
    m_extraLevel.reset();
    add(LineRole::GoBack,
        (m_isLoop ? tr("%1 is popped from the stack.") : tr("The call for %1 returns failure.")).arg(named(m_here)));
    if (!m_isLoop && step.previous)
        addReturnTo(m_n - 1, step.square, tr("The call for %1 failed, so this one continues."));
}

/// Adds the line at which the call for square `from` returns to its caller at `level`. In `note`, %1 stands for `from`.
void LineSteps::addReturnTo(MoveNumber level, Square from, const QString& note)
{
    m_n = level;
    m_here = m_path.squareAt(level);
    m_next = from;
    m_i = m_rules.isRanked() ? std::nullopt : std::optional(slotOf(from));
    m_moves.reset();
    add(LineRole::GoDeeper, note.arg(named(from)));
}

/// Adds the lines that unwind the recursion when the search ends: each call passes the result on to its caller.
void LineSteps::addUnwinding()
{
    for (MoveNumber level = m_n - 1; level >= 1; --level) {
        m_levelsReturned += m_rules.isWalk ? 1 : 0;
        addReturnTo(level, m_here,
                    m_frame.hasTour ? tr("The call for %1 succeeded.")
                                    : tr("The call for %1 failed, and so does this one."));
        if (!m_rules.isWalk) {
            ++m_levelsReturned;
            add(LineRole::PassOnSuccess, tr("The call for %1 returns success.").arg(named(m_here)));
        }
    }
}

void LineSteps::addRestOfCall()
{
    const NextStep& nextStep = m_frame.nextStep;
    const bool hasArrived = m_frame.lastStep->advances();
    if (hasArrived && !addTourTest())
        return;
    if (m_rules.isRanked()) {
        if (hasArrived) {
            add(LineRole::Pick, tr("First the moves from %1 are ranked.").arg(named(m_here)));
            addRanking();
        }
        m_moves = squaresOf(nextStep.candidates);
        m_next = nextStep.step->advances() ? std::optional(nextStep.step->square) : std::nullopt;
        add(LineRole::Pick, m_next ? tr("%1 is next.").arg(named(*m_next)) : tr("No move is left."));
    } else {
        if (hasArrived)
            addHopelessTest();
        if (!nextStep.isHopeless)
            addTestsInMoveOrder();
    }
    nextStep.step->advances() ? addGoingDeeper() : addStuckWalk();
}

void LineSteps::addLoopIteration()
{
    const NextStep& nextStep = m_frame.nextStep;
    const bool hasArrived = m_frame.lastStep->advances();
    add(LineRole::TestStack, nextStep.step ? tr("The stack is not empty.") : tr("The stack is empty."));
    if (!nextStep.step) {
        add(LineRole::Fail, tr("Nothing is left to try."));
        return;
    }
    m_n = m_frame.tally.depth();
    m_here = m_path.squareAt(m_n);
    m_next.reset();
    const auto tried = static_cast<int>(nextStep.candidates.size() - nextStep.untried().size());
    m_i = m_rules.isRanked() || hasArrived ? tried : slotOf(m_frame.lastStep->square) + 1;
    if (m_rules.isRanked() && !hasArrived)
        m_moves = squaresOf(nextStep.candidates);
    add(LineRole::ReadTop, tr("%1 is on top of the stack.").arg(named(m_here)));
    if (!addTourTest())
        return;

    if (m_rules.isRanked()) {
        add(LineRole::TestFirstVisit,
            hasArrived ? tr("No move has been tried yet.") : tr("The moves are ranked already."));
        if (hasArrived) {
            add(LineRole::Rank, tr("First the moves from %1 are ranked.").arg(named(m_here)));
            addRanking();
            m_i = 0;
            add(LineRole::Rank, tr("The moves are stored with this level."));
        }
    } else {
        addHopelessTest();
        addTestsInMoveOrder();
    }

    const bool advances = nextStep.step->advances();
    add(LineRole::TestAnyLeft, advances ? tr("A move is left.") : tr("No move is left."));
    if (advances) {
        m_next = nextStep.step->square;
        ++m_i.value();
        add(LineRole::Pick, tr("%1 is next.").arg(named(*m_next)));
        addGoingDeeper();
    } else {
        add(LineRole::Otherwise, tr("No move is left."));
        addStuckWalk();
    }
}

bool LineSteps::addTourTest()
{
    if (!m_frame.hasTour) {
        const MoveNumber left = m_puzzle.board.freeCount() - m_n;
        add(LineRole::TestTour, left > 0 ? tr("Not yet: %n square(s) to go.", nullptr, left)
                                         : tr("The board is full, but the tour is not closed."));
        return true;
    }
    add(LineRole::TestTour, tr("Every square has its number."));
    m_levelsReturned = m_isLoop ? 0 : 1;
    add(LineRole::Succeed, tr("The tour is found."));
    if (!m_isLoop)
        addUnwinding();
    return false;
}

void LineSteps::addHopelessTest()
{
    if (!m_rules.prune)
        return;
    const bool isHopeless = m_frame.nextStep.isHopeless;
    add(LineRole::TestHopeless,
        isHopeless ? tr("The tour cannot be completed from here.") : tr("Pruning finds no problem."));
    if (isHopeless && m_isLoop && !m_rules.isRanked())
        m_i = moveCount;
    // Recursive code that does not rank its moves needs no line for pruning, because it skips its loop over the moves.
    if (isHopeless && (m_isLoop || m_rules.isRanked()))
        add(LineRole::Prune, tr("No move will be tried."));
}

bool LineSteps::addTest(int slot)
{
    const Square square = m_here + offsetOf(m_rules.moveOrder[slot]);
    const Board& board = m_puzzle.board;
    m_i = slot;
    m_next = square;
    QString note;
    if (!board.size().contains(square))
        note = tr("Move %1 leaves the board.").arg(slot + 1);
    else if (!board.isFree(square))
        note = tr("%1 is blocked.").arg(named(square));
    else if (const MoveNumber number = m_path.numberAt(square); number != 0)
        note = tr("%1 has a number already: %2.").arg(named(square), Words::number(number));
    else if (const auto clue = m_puzzle.forbids(m_n + 1, square))
        note = ConditionText::rule(*clue, board.size());
    const bool isCandidate = note.isEmpty();
    add(LineRole::TestMove, isCandidate ? tr("%1 is free.").arg(named(square)) : note,
        Probe{m_here, square, isCandidate});
    return isCandidate;
}

void LineSteps::addRanking()
{
    m_i.reset();
    m_moves.emplace();
    add(LineRole::ClearMoves, tr("There is no candidate yet."));
    addHopelessTest();
    if (m_frame.nextStep.isHopeless)
        return;
    for (int slot = 0; slot < moveCount; ++slot) {
        m_i = slot;
        m_next = m_here + offsetOf(m_rules.moveOrder[slot]);
        add(LineRole::NextMove, tr("Move %1 is next.").arg(slot + 1));
        if (addTest(slot)) {
            m_moves->push_back(m_next.value());
            add(LineRole::Keep, tr("%1 is a candidate.").arg(named(*m_next)));
        }
    }
    m_i.reset();
    m_next.reset();
    add(LineRole::NextMove, tr("All eight moves have been tested."));
    m_moves = squaresOf(m_frame.nextStep.candidates);
    add(LineRole::Sort,
        m_moves->empty() ? tr("There is nothing to sort.") : tr("%1 comes first.").arg(named(m_moves->front())));
}

void LineSteps::addTestsInMoveOrder()
{
    const Step& next = *m_frame.nextStep.step;
    const int chosen = next.advances() ? slotOf(next.square) : moveCount;
    const int resumed = m_frame.lastStep->advances() ? 0 : slotOf(m_frame.lastStep->square) + 1;
    // The tests resume after the move that was taken back. If the user forced that move out of turn, the next move may
    // come earlier in the move order, so the tests start there instead.
    for (int slot = m_frame.nextStep.isHopeless ? moveCount : std::min(resumed, chosen); slot < moveCount; ++slot) {
        if (!m_isLoop) {
            m_i = slot;
            m_next.reset();
            add(LineRole::NextMove, tr("Move %1 is next.").arg(slot + 1));
            m_next = m_here + offsetOf(m_rules.moveOrder[slot]);
            add(LineRole::Jump, m_puzzle.board.size().contains(*m_next)
                                    ? tr("Move %1 leads to %2.").arg(QString::number(slot + 1), named(*m_next))
                                    : tr("Move %1 leaves the board.").arg(slot + 1));
        }
        const bool isCandidate = addTest(slot);
        if (slot == chosen)
            return;
        if (isCandidate)
            m_steps.back().note = tr("%1 is free, but a what-if has changed the order.").arg(named(*m_next));
        if (m_isLoop) {
            m_i = slot + 1;
            m_next.reset();
            add(LineRole::NextMove, tr("Move %1 is skipped.").arg(slot + 1));
        }
    }
    m_i = moveCount;
    m_next.reset();
    add(m_isLoop ? LineRole::TestMove : LineRole::NextMove, tr("No move is left."));
}

void LineSteps::addGoingDeeper()
{
    m_extraLevel = m_next;
    add(LineRole::GoDeeper,
        (m_isLoop ? tr("%1 is pushed onto the stack.") : tr("This call waits, and a new one begins for %1."))
            .arg(named(m_next.value())));
}

/// Adds the lines that end a walk (a search that never backtracks) if it has no move left. Other searches add nothing.
void LineSteps::addStuckWalk()
{
    if (!m_frame.isStuck)
        return;
    m_levelsReturned = m_isLoop ? 0 : 1;
    add(LineRole::GoBack, tr("A walk does not backtrack, so it stops here."));
    if (!m_isLoop)
        addUnwinding();
}

} // namespace kt
