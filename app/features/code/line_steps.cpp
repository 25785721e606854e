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

} // namespace

std::vector<LineStep> LineSteps::after(const Frame& frame, const Tour& path, const Request& request, CodeForm form)
{
    if (!frame.lastStep)
        return {};
    LineSteps lines(frame, path, request, form);
    lines.addLastStep();
    if (frame.outlook.next)
        lines.addChoice();
    return std::move(lines.m_steps);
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
    if (m_i)
        variables << QStringLiteral("i = %1").arg(*m_i);
    if (m_next)
        variables << QStringLiteral("next = ") + named(*m_next);
    if (m_moves) {
        QStringList names;
        for (const Square square : *m_moves)
            names << named(square);
        variables << QStringLiteral("moves = [%1]").arg(names.join(u' '));
    }
    m_steps.push_back({role, note, variables.join(u"   "), probe});
}

void LineSteps::addLastStep()
{
    const Step& step = *m_frame.lastStep;
    const MoveNumber depth = m_frame.tally.depth();
    m_here = step.square;
    m_n = step.advances() ? depth : depth + 1;
    if (!step.advances()) {
        add(LineRole::TakeBack, tr("%1 is free again.").arg(named(m_here)));
        const QString back =
            m_isLoop ? tr("%1 is on top of the stack again.") : tr("The call for %1 goes on where it left off.");
        add(LineRole::GoBack, step.previous ? back.arg(named(*step.previous)) : tr("Nothing is left to try."));
        return;
    }
    // A loop places the square while its variables are still those of the level below.
    if (m_isLoop && step.previous) {
        m_next = std::exchange(m_here, *step.previous);
        --m_n;
    }
    add(m_isLoop && !step.previous ? LineRole::PlaceStart : LineRole::Place,
        tr("%1 gets the number %2.").arg(named(step.square), Words::number(depth)));
}

void LineSteps::addChoice()
{
    const Outlook& outlook = m_frame.outlook;
    const bool hasArrived = m_frame.lastStep->advances();
    const bool isRanked = m_rules.isRanked();
    m_n = m_frame.tally.depth();
    m_here = m_path.squareAt(m_n);
    m_next.reset();
    if (isRanked && !hasArrived)
        m_moves = squaresOf(outlook.candidates);

    if (hasArrived || m_isLoop)
        addTourTest();
    if (m_frame.hasTour)
        return;
    if (m_rules.prune && (hasArrived || (m_isLoop && !isRanked))) {
        add(LineRole::TestHopeless,
            outlook.isHopeless ? tr("The rest is hopeless, so no move is tried.") : tr("Pruning sees no trouble."));
    }
    if (!outlook.isHopeless && isRanked && hasArrived)
        addRanking();
    else if (!outlook.isHopeless && !isRanked)
        addTestsInMoveOrder();
    addNextStep();
}

void LineSteps::addTourTest()
{
    const MoveNumber left = m_puzzle.board.freeCount() - m_n;
    if (m_frame.hasTour) {
        add(LineRole::TestTour, tr("Every square has its number."));
        add(LineRole::Succeed, tr("The tour is found."));
    } else {
        add(LineRole::TestTour, left > 0 ? tr("Not yet: %n square(s) to go.", nullptr, left)
                                         : tr("The board is full, but the loop does not close."));
    }
}

bool LineSteps::addTest(int slot)
{
    const Square square = m_here + offsetOf(m_rules.moveOrder[slot]);
    const Board& board = m_puzzle.board;
    m_i = slot;
    m_next = square;
    QString note;
    if (!board.size().contains(square))
        note = tr("Move %1 leaves the board.").arg(slot);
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
    m_moves.emplace();
    for (int slot = 0; slot < moveCount; ++slot) {
        if (addTest(slot)) {
            m_moves->push_back(m_next.value());
            add(LineRole::Keep, tr("%1 is a candidate.").arg(named(*m_next)));
        }
    }
    m_i.reset();
    m_next.reset();
    m_moves = squaresOf(m_frame.outlook.candidates);
    add(LineRole::Sort,
        m_moves->empty() ? tr("There is nothing to sort.") : tr("%1 comes first.").arg(named(m_moves->front())));
}

void LineSteps::addTestsInMoveOrder()
{
    const auto slotOf = [this](Square square) {
        return m_rules.moveOrder.placeOf(moveBetween(m_here, square).value());
    };
    const Step& next = *m_frame.outlook.next;
    const int last = next.advances() ? slotOf(next.square) : moveCount - 1;
    // After a what-if, the search may come back to a move that lies earlier in the order.
    const int first = m_frame.lastStep->advances() ? 0 : slotOf(m_frame.lastStep->square) + 1;
    for (int slot = next.advances() ? std::min(first, last) : first; slot <= last; ++slot) {
        if (addTest(slot) && !m_frame.outlook.advancesTo(m_next.value()))
            m_steps.back().note = tr("%1 is free, but a what-if has changed the order.").arg(named(*m_next));
    }
}

void LineSteps::addNextStep()
{
    const Outlook& outlook = m_frame.outlook;
    const bool advances = outlook.next->advances();
    const bool isRanked = m_rules.isRanked();
    if (m_isLoop && isRanked)
        m_i = static_cast<int>(outlook.candidates.size() - outlook.untried().size());
    else if (!advances && !isRanked)
        m_i = moveCount;
    if (!advances)
        m_next.reset();
    if (m_isLoop || (isRanked && !advances))
        add(m_isLoop ? LineRole::TestAnyLeft : LineRole::Pick,
            advances ? tr("A move is left.") : tr("No move is left."));
    if (m_frame.isStuck)
        add(LineRole::GoBack, tr("A walk does not backtrack, so it stops here."));
    if (!advances)
        return;

    m_next = outlook.next->square;
    if (m_isLoop)
        ++m_i.value();
    if (m_isLoop || isRanked)
        add(LineRole::Pick, tr("%1 is next.").arg(named(*m_next)));
    add(LineRole::GoDeeper,
        (m_isLoop ? tr("%1 goes on the stack.") : tr("This call waits, and a new one begins for %1."))
            .arg(named(*m_next)));
}

} // namespace kt
