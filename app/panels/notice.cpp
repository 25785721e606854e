#include "app/panels/notice.h"

#include "app/wording/outcomes.h"
#include "app/wording/verdicts.h"
#include "app/wording/words.h"

namespace kt {
namespace {

using Tone = Notice::Tone;

/// Just above Warnsdorff's well-known dead end on 8 x 8, which it gets out of by itself.
constexpr StepCount backtracksOfAStruggle = 100;

} // namespace

Notices::Notices(const Workbench& bench, const Actions& actions)
    : m_session(bench.session), m_playback(bench.session.playback()), m_handiwork(bench.handiwork), m_actions(actions)
{
}

Notice Notices::current() const
{
    const Request& request = m_session.request();
    if (m_handiwork.isFinishing())
        return {tr("Looking for a way to finish…"), Tone::Busy, {m_actions.stop}};
    if (m_session.tool() == Tool::Block)
        return forBlocking();
    if (m_session.tool() == Tool::Hand || m_session.document().showing == Document::Showing::Hand)
        return forHand();
    if (m_session.document().checked())
        return forOpenedTour();
    if (m_session.isMisapplied()) {
        const bool cornerWillDo =
            appliesTo(request.strategy.heuristic, request.board.size(), {}) && request.board.isFree({});
        return {Outcomes::notApplicable(request.strategy.heuristic),
                Tone::Warning,
                {cornerWillDo ? m_actions.startInCorner : m_actions.useAuto}};
    }
    if (m_playback.refusal())
        return forRefusal(*m_playback.refusal());
    if (m_playback.isPreparing())
        return {tr("Working on it…"), Tone::Busy, {m_actions.stop}};
    return m_playback.hasRun()
               ? forSearch()
               : forEmptyBoard(tr("Click any square, and the knight will search for a tour from there."));
}

Notice Notices::forEmptyBoard(const QString& invitation) const
{
    const auto& existence = m_session.existence();
    const Request& request = m_session.request();
    if (const auto proof = existence ? existence->against(request.ending) : std::nullopt) {
        const QString claim =
            request.ending == Ending::Closed ? tr("This board has no closed tour.") : tr("This board has no tour.");
        return {Words::sentences(claim, Outcomes::reason(*proof, request.board.size())), Tone::Warning};
    }
    // Where some squares are ruled out, one of them is nearly always this close to the corner.
    bool hasMarks = false;
    SquareRange{{}, {3, 3}}.forEach([&](Square square) {
        hasMarks =
            hasMarks || (existence && request.board.isFree(square) && existence->rulesOut(request.ending, square));
    });
    return {Words::sentences(invitation, hasMarks && m_session.tool() != Tool::Block
                                             ? tr("No tour starts from the marked squares; click one to see why.")
                                             : QString())};
}

Notice Notices::forBlocking() const
{
    Notice notice = forEmptyBoard(tr("Click or drag to block squares, and again to free them."));
    if (m_session.board().hasBlocked())
        notice.actions = {m_actions.undo, m_actions.freeAll};
    return notice;
}

std::optional<Notice> Notices::forFailedFinish() const
{
    const auto& advice = m_handiwork.advice();
    if (advice && advice->outcome == Outcome::Impossible) {
        const QString reason = m_handiwork.legalMoves().empty()
                                   ? tr("The knight has no move left.")
                                   : Outcomes::reason(advice->impossibility, m_session.board().size());
        return Notice{Words::sentences(tr("This tour cannot be finished."), reason), Tone::Warning};
    }
    if (advice && m_handiwork.triedHard()) {
        Request request = m_session.request();
        request.limits.time = Session::patience;
        return Notice{Outcomes::gaveUp(request, StopCause::TimeLimit), Tone::Warning};
    }
    return std::nullopt;
}

Notice Notices::forHand() const
{
    if (m_playback.length() == 0)
        return forEmptyBoard(tr("Click a square to place the knight, then visit every square once."));
    if (m_playback.frame().hasTour) {
        const bool failsToClose = m_session.request().ending == Ending::Closed && !m_playback.path()->endsBesideStart();
        return {Words::sentences(Outcomes::found(m_session.request(), *m_playback.path()),
                                 failsToClose ? tr("It does not close.") : QString()),
                failsToClose ? Tone::Warning : Tone::Good,
                {m_actions.exportPicture}};
    }
    if (auto failure = forFailedFinish()) {
        failure->actions = {m_actions.undo->isEnabled() ? m_actions.undo : m_actions.stepBack};
        return *failure;
    }
    if (const auto hint = m_handiwork.hint()) {
        const QString text = m_handiwork.advice()->tour ? tr("From %1 the tour can still be finished.")
                                                        : tr("%1 has the fewest onward moves.");
        return {
            text.arg(Words::square(*hint, m_session.board().size())), Tone::Plain, {m_actions.hint, m_actions.finish}};
    }
    if (m_session.tool() != Tool::Hand)
        return {tr("A tour made by hand. Choose By Hand to go on with it."), Tone::Plain, {m_actions.finish}};
    return {tr("Click one of the marked squares to move there."), Tone::Plain, {m_actions.hint, m_actions.finish}};
}

Notice Notices::forOpenedTour() const
{
    const CheckedTour& checked = *m_session.document().checked();
    const Verdict verdict = checked.judgement.verdict;
    Notice notice{Verdicts::inFull(checked.judgement, checked.reading),
                  verdict == Verdict::Invalid ? Tone::Warning : Tone::Plain};
    if (verdict == Verdict::Open || verdict == Verdict::Closed)
        return {notice.text, Tone::Good, {m_actions.exportPicture}};
    if (const auto failure = forFailedFinish())
        return {Words::sentences(failure->text, tr("Step back, and try from an earlier move.")),
                Tone::Warning,
                {m_actions.stepBack}};
    if (m_actions.finish->isEnabled())
        notice.actions = {m_actions.finish};
    return notice;
}

Notice Notices::forRefusal(const Solution& refusal) const
{
    Request request = m_session.request();
    request.limits.time = Session::patience;
    Notice notice{Outcomes::of(request, refusal), Tone::Warning};
    if (refusal.outcome == Outcome::Impossible)
        notice.actions = {m_actions.searchAnyway};
    return notice;
}

Notice Notices::forFoundTour() const
{
    const Frame& frame = m_playback.frame();
    QString text = Outcomes::found(m_session.request(), *m_playback.path());
    if (frame.toursFound > 1)
        text = Words::sentences(text, tr("It is number %1 from this square.").arg(Words::number(frame.toursFound)));
    else if (m_playback.isSearch() && frame.tally.backtracks == 0)
        text = Words::sentences(text, tr("Found with no backtrack."));
    else if (m_playback.isSearch())
        text = Words::sentences(text, tr("Found after %1.").arg(Words::backtracks(frame.tally.backtracks)));
    return {text, Tone::Good, {m_actions.nextTour, m_actions.exportPicture}};
}

Notice Notices::forSearch() const
{
    const Frame& frame = m_playback.frame();
    const Request& request = m_session.request();
    const QString start = Words::square(request.start, request.board.size());
    if (frame.hasTour)
        return forFoundTour();
    if (frame.isExhausted && frame.toursFound == 0)
        return {Outcomes::impossible(request, {Impossibility::Cause::TriedEverything}), Tone::Warning};
    if (frame.isExhausted) {
        return {tr("There are no more: the search tried everything, and found %1 tour(s) from %2.", nullptr,
                   Words::pluralOf(frame.toursFound))
                    .arg(Words::number(frame.toursFound), start),
                Tone::Good};
    }
    if (m_session.document().showing == Document::Showing::HopelessSearch)
        return {tr("No tour starts from %1, but the search does not know that: it has to try everything.").arg(start)};
    if (frame.tally.backtracks >= backtracksOfAStruggle && frame.toursFound == 0) {
        return {tr("%1 is struggling from %2. Auto can answer instead.")
                    .arg(Words::label(request.strategy.heuristic), start),
                Tone::Plain,
                {m_actions.useAuto}};
    }
    if (!m_playback.isSearch())
        return {tr("Auto has built a tour from %1, and plays it move by move.").arg(start),
                Tone::Plain,
                {m_actions.skipToEnd}};
    if (!m_playback.isMoving())
        return {tr("Paused. Space plays, and the left and right arrows step.")};
    const bool isLong = request.board.freeCount() > 400 && m_playback.direction() == Playback::Direction::Forwards;
    return {tr("Searching from %1. Click another square to start again there.").arg(start), Tone::Plain,
            isLong ? QList{m_actions.skipToEnd} : QList<QAction*>()};
}

} // namespace kt
