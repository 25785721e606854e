#include "app/window/panels/search_notices.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/cost_text.h"
#include "app/core/wording/explanations.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/race_text.h"
#include "app/core/wording/words.h"
#include "app/window/workspace/examples.h"

namespace kt {

namespace {

using Tone = Notice::Tone;

/// After this many backtracks, the message suggests Auto, the method that builds a tour directly. The number is just
/// above what Warnsdorff's rule needs to recover from its well-known dead end on the 8 x 8 board.
constexpr StepCount backtracksToSuggestAuto = 100;

} // namespace

SearchNotices::SearchNotices(const Workspace& workspace, const Actions& actions)
    : m_document(workspace.document), m_player(workspace.player), m_forecast(workspace.forecast),
      m_whatIfs(workspace.whatIfs), m_quiz(workspace.quiz), m_nextTours(workspace.nextTours), m_actions(actions)
{
}

Notice SearchNotices::current() const
{
    if (m_player.isRace())
        return forRace();
    if (m_quiz.isOn())
        return forQuiz();
    if (showsBacktrackingExample())
        return forBacktrackingExample();
    Notice notice = m_player.request().whatIfs.empty() ? forSearch() : forWhatIf();
    notice.step = stepText();
    if (awaitsFirstDeadEnd())
        notice.actions.prepend(m_actions.nextDeadEnd);
    return notice;
}

bool SearchNotices::showsBacktrackingExample() const
{
    const QUndoStack& history = m_document.history();
    return dynamic_cast<const ReplaceDocument*>(history.command(history.index() - 1)) &&
           m_document.request() == Examples::shortBacktrackingSearch() && m_player.frame().toursFound <= 1;
}

Notice SearchNotices::forBacktrackingExample() const
{
    if (m_player.frame().hasTour)
        return {forFoundTour().text, Tone::Good, {m_actions.leaveExample, m_actions.exportPicture}};
    return {.text = tr("An example: this search meets dead ends, and backtracks."),
            .actions = {m_actions.leaveExample},
            .step = stepText()};
}

bool SearchNotices::awaitsFirstDeadEnd() const
{
    const Frame& frame = m_player.frame();
    if (!m_player.isSearch() || frame.isAtEnd || frame.tally.backtracks > 0 || !frame.nextStep.step ||
        !frame.nextStep.step->advances())
        return false;
    // If it is not yet known whether the search will backtrack, assume that it will if it uses no heuristic.
    const Explanation* known = m_forecast.explanation();
    return known ? !known->branches.empty() : frame.nextStep.scoreCount() == 0 && frame.tally.steps() > 0;
}

QString SearchNotices::stepText() const
{
    const Frame& frame = m_player.frame();
    const BoardSize size = m_player.board().size();
    if (frame.isStuck || !m_player.isFollowable())
        return {};
    QString backtracking = Explanations::ofBacktracking(frame.lastStep, frame.nextStep.step, size);
    if (m_player.isMoving() && (!backtracking.isEmpty() || !m_player.isSlowEnoughToRead()))
        return backtracking;
    const QString reason = Explanations::of(frame.nextStep, size);
    return reason.isEmpty() ? reason : tr("Next step: %1").arg(reason);
}

Notice SearchNotices::forQuiz() const
{
    Notice notice = m_quiz.isAsking() ? Notice{m_quiz.question()} : forSearch();
    if (!m_quiz.isAsking())
        notice.text = Words::sentences(m_quiz.score(), notice.text);
    notice.actions = {m_actions.quiz};
    notice.step = m_quiz.verdict();
    return notice;
}

Notice SearchNotices::forRace() const
{
    const Frame& frame = m_player.frame();
    const QString result = RaceText::result(m_player.request(), frame);
    const QString divergence = RaceText::divergence(m_player.request(), frame);
    Notice notice{.text = divergence, .tone = Tone::Good, .step = result};
    if (result.isEmpty())
        notice = {.text = tr("Both take their steps at the same time. The first to finish wins."), .step = divergence};
    if (frame.divergence)
        notice.actions << m_actions.goToDivergence;
    notice.actions << (frame.isAtEnd ? m_actions.exportPicture : m_actions.skipToEnd);
    return notice;
}

Notice SearchNotices::forWhatIf() const
{
    Notice notice{
        m_whatIfs.comparison(), m_player.frame().hasTour ? Tone::Good : Tone::Plain, {m_actions.clearWhatIfs}};
    if (m_player.frame().isStuck) {
        const Notice stuck = forStuckWalk();
        return {Words::sentences(notice.text, stuck.text), stuck.tone, notice.actions + stuck.actions};
    }
    if (const Branch* mistake = m_forecast.currentMistake(); mistake && !m_player.isWalk()) {
        notice.text = Words::sentences(notice.text, CostText::mistake(*mistake, m_document.puzzle()));
        notice.actions << m_actions.skipBranch;
    } else if (m_player.frame().isAtEnd) {
        notice.text = Words::sentences(forSearch().text, notice.text);
    }
    return notice;
}

Notice SearchNotices::forFoundTour() const
{
    const Frame& frame = m_player.frame();
    QString text = Outcomes::found(m_document.puzzle(), *m_player.path());
    if (const Solution* ending = m_nextTours.ending()) {
        const QString why = std::holds_alternative<Impossible>(*ending)
                                ? tr("There is no other %1 from %2: you have seen all %n.", nullptr,
                                     Words::pluralOf(m_nextTours.seenCount()))
                                      .arg(Outcomes::kindOfTour(m_document.puzzle()),
                                           Words::square(m_player.path()->squareAt(1), m_player.board().size()))
                                : tr("The search for another tour gave up.");
        return {Words::sentences(text, why), Tone::Good, {m_actions.exportPicture}};
    }
    if (frame.solutions)
        text = Words::sentences(text, ConditionText::solutions(*frame.solutions));
    else if (frame.toursFound > 1)
        text =
            Words::sentences(text, tr("This is tour number %1 from this square.").arg(Words::number(frame.toursFound)));
    else if (m_player.isSearch() && frame.tally.backtracks == 0)
        text = Words::sentences(text, tr("Found with no backtracks."));
    else if (m_player.isSearch())
        text = Words::sentences(text, tr("Found after %1.").arg(Words::backtracks(frame.tally.backtracks)));
    if (m_player.isSearch() && !m_player.isWalk() && frame.tally.backtracks == 0)
        return {text, Tone::Good, {m_actions.showBacktracking, m_actions.nextTour, m_actions.exportPicture}};
    if (frame.solutions == SolutionCount::One || m_player.isWalk())
        return {text, Tone::Good, {m_actions.exportPicture}};
    return {text, Tone::Good, {m_actions.nextTour, m_actions.exportPicture}};
}

QString SearchNotices::forecast() const
{
    if (m_player.isWalk())
        return {};
    if (m_forecast.cannotTell())
        return CostText::tooLargeToTell();
    const auto time = m_forecast.timeLeft();
    if (const Explanation* known = m_forecast.explanation();
        known && known->total.isLowerBound && !m_forecast.currentMistake())
        return CostText::total(known->total);
    if (!time)
        return {};
    const Cost& total = m_forecast.explanation()->total;
    const Branch* mistake = m_forecast.currentMistake();
    const bool isShownAlready = mistake && mistake->cost.backtracks == total.backtracks;
    return isShownAlready ? CostText::timeLeft(*time)
                          : Words::sentences(CostText::total(total), CostText::timeLeft(*time));
}

Notice SearchNotices::forMistake(const Branch& mistake) const
{
    const BoardSize size = m_player.board().size();
    Notice notice{m_player.isWalk()
                      ? CostText::firstMistake(m_document.puzzle(), mistake.move, Words::move(mistake.move),
                                               Words::square(mistake.square, size))
                      : CostText::mistake(mistake, m_document.puzzle())};
    if (const Impossible* reason = m_forecast.reason())
        notice.text = Words::sentences(notice.text, Outcomes::briefReason(*reason, size));
    notice.text = Words::sentences(notice.text, forecast());
    notice.actions << m_actions.firstMistake;
    if (!m_player.isWalk())
        notice.actions << m_actions.skipBranch;
    if (!m_player.isWalk() && m_forecast.explanation()->total.isLowerBound)
        notice.actions << m_actions.useAuto;
    return notice;
}

Notice SearchNotices::forStuckWalk() const
{
    Notice notice{Outcomes::stuck(m_player.board(), *m_player.path()), Tone::Plain, {m_actions.allowBacktracking}};
    if (const Explanation* known = m_forecast.explanation(); known && !known->branches.empty()) {
        const Branch& first = known->branches.front();
        const QString square = Words::square(first.square, m_player.board().size());
        notice.text = Words::sentences(
            notice.text, CostText::firstMistake(m_document.puzzle(), first.move, Words::move(first.move), square));
    }
    if (m_forecast.firstMistake())
        notice.actions.prepend(m_actions.firstMistake);
    return notice;
}

Notice SearchNotices::forSearch() const
{
    const Frame& frame = m_player.frame();
    const Request request = m_player.request();
    const QString start = Words::square(
        m_player.isSearch() ? request.puzzle.start.value() : m_player.path()->squareAt(1), request.puzzle.board.size());
    if (frame.hasTour)
        return forFoundTour();
    if (frame.isStuck)
        return forStuckWalk();
    if (frame.isExhausted && frame.toursFound == 0)
        return {Outcomes::impossible(request.puzzle, {Impossible::Cause::TriedEverything}), Tone::Warning};
    if (frame.isExhausted) {
        return {tr("There is no other %1 from %2: the search tried everything, and found %3.")
                    .arg(Outcomes::kindOfTour(request.puzzle), start, Words::number(frame.toursFound)),
                Tone::Good};
    }
    if (const auto* solving = std::get_if<Solving>(&m_document.state().content);
        solving && solving->proofs == Proofs::Ignore && !m_player.isWalk())
        return {Words::sentences(Outcomes::noTourFrom(request.puzzle, start),
                                 tr("The search does not know that, so it has to try everything."), forecast())};
    if (const Branch* mistake = m_forecast.currentMistake())
        return forMistake(*mistake);
    if (frame.tally.backtracks >= backtracksToSuggestAuto && frame.toursFound == 0 && !m_forecast.firstMistake()) {
        const QString text = tr("%1 needs many backtracks from %2. Auto can build a tour at once.")
                                 .arg(Words::label(request.strategy.method), start);
        return {Words::sentences(text, forecast()), Tone::Plain, {m_actions.useAuto}};
    }
    if (!m_player.isSearch())
        return {Words::sentences(tr("Auto has built a tour from %1, and plays it move by move.").arg(start),
                                 ConditionText::solutions(frame.solutions.value_or(SolutionCount::None))),
                Tone::Plain,
                {m_actions.skipToEnd}};
    if (!m_player.isMoving())
        return {
            tr("Paused. Press Space to play, or the right arrow to take one step. Click a diamond to try that move.")};
    const bool isLong =
        request.puzzle.board.freeCount() > 400 && m_player.direction() == RunPlayer::Direction::Forwards;
    return {tr("Searching from %1. Click another square to start again there.").arg(start), Tone::Plain,
            isLong ? QList{m_actions.skipToEnd} : QList<QAction*>()};
}

} // namespace kt
