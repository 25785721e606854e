#include "app/window/panels/notices.h"

#include "app/core/io/failure.h"
#include "app/core/wording/condition_text.h"
#include "app/core/wording/explanations.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/diagnosis_text.h"
#include "app/features/diagnosis/log_text.h"

namespace kt {
using Tone = Notice::Tone;

Notices::Notices(const Workspace& workspace, const Actions& actions)
    : m_document(workspace.document), m_player(workspace.player), m_advisor(workspace.advisor),
      m_survey(workspace.survey), m_departures(workspace.departures), m_diagnoser(workspace.diagnoser),
      m_search(workspace, actions), m_actions(actions)
{
    connect(&m_player, &RunPlayer::runReplaced, this, [this] { m_openingFailed = false; });
}

void Notices::noteFailedOpening()
{
    m_openingFailed = true;
    emit changed();
}

Notice Notices::current() const
{
    const Request& request = m_document.request();
    if (m_advisor.isFinishing())
        return {tr("Looking for a way to finish…"), Tone::Busy, {m_actions.stop}};
    const Puzzle puzzle = m_document.state().holds<Solving>() ? request.puzzle : request.puzzle.withoutStart();
    if (const auto conflict = conflictIn(puzzle))
        return {ConditionText::conflict(*conflict, puzzle), Tone::Warning, {m_actions.clearConditions}};
    if (m_document.tool() == Tool::Block)
        return forBlocking();
    if (m_document.tool() == Tool::Hand || m_document.state().holds<HandMadePath>())
        return forHand();
    if (m_document.state().checked())
        return forOpenedTour();
    if (const auto log = m_document.state().log())
        return forLog(*log);
    if (m_document.state().holds<Solving>() && !request.methodApplies()) {
        const bool cornerWillDo =
            Request{puzzle.startingAt({}), request.strategy}.methodApplies() && puzzle.allowsStart({});
        return {Outcomes::notApplicable(request),
                Tone::Warning,
                {cornerWillDo ? m_actions.startInCorner : m_actions.useAuto}};
    }
    if (m_player.refusal())
        return forRefusal(*m_player.refusal());
    if (const std::exception_ptr error = m_player.failure())
        return {Words::sentences(messageOf(error), tr("The board has not changed.")), Tone::Warning, {m_actions.undo}};
    if (const auto progress = m_player.restoringProgress()) {
        return {tr("Restoring the position: the search is being run again up to step %1.")
                    .arg(Words::number(m_player.position().step)),
                Tone::Busy,
                {m_actions.stop},
                progress};
    }
    if (m_player.isPreparing())
        return {tr("Working on it…"), Tone::Busy, {m_actions.stop}};
    if (m_player.hasRun())
        return m_search.current();
    if (!puzzle.conditions.clues.empty())
        return forPuzzle();
    if (const BoardMask* mask = m_document.state().mask()) {
        Notice notice =
            forEmptyBoard(mask->start ? tr("Play starts from there.")
                                      : tr("Click any square, and the knight will search for a tour from there."));
        if (std::get<EmptyBoard>(m_document.state().content).masks.size() > 1)
            notice.text = Words::sentences(tr("Read as: %1.").arg(Verdicts::howRead(*mask)), notice.text);
        return notice;
    }
    if (m_document.state().isRace())
        return forEmptyBoard(tr("Click any square, and both knights will search from there."));
    Notice notice = forEmptyBoard(
        tr("In a knight's tour, the knight visits every square exactly once. Click any square to search for one."));
    if (notice.tone == Tone::Plain)
        notice.actions = {m_actions.presentBuiltIn};
    return notice;
}

Notice Notices::forStartCounts() const
{
    const auto end = m_document.puzzle().conditions.end;
    return {end ? tr("Each square shows how many tours go from there to %1.")
                      .arg(Words::square(*end, m_document.board().size()))
                : tr("Each square shows how many tours start there."),
            Tone::Plain,
            {m_actions.hideCounts}};
}

Notice Notices::forPuzzle() const
{
    const auto clues = static_cast<int>(m_document.puzzle().conditions.clues.size());
    const QString invitation = m_document.tool() == Tool::Hand
                                   ? tr("Click the square of move 1 to begin.")
                                   : tr("Choose By Hand to solve it, or press Play to watch a search.");
    Notice notice = forEmptyBoard(Words::sentences(
        tr("A puzzle with %n clue(s): the knight must reach each numbered square on that move.", nullptr, clues),
        invitation));
    if (notice.tone == Tone::Plain)
        notice.actions = {m_actions.showAnswer};
    return notice;
}

QString Notices::reasonOf(const Impossible& proof) const
{
    return Words::sentences(Outcomes::reason(proof, m_document.board().size()), Outcomes::legend(proof));
}

Notice Notices::forEmptyBoard(const QString& invitation) const
{
    const auto impossibleStarts = m_survey.impossibleStarts();
    const Puzzle& puzzle = m_document.puzzle();
    if (impossibleStarts && impossibleStarts->proofForAllStarts()) {
        const QString claim = tr("This board has no %1.").arg(Outcomes::kindOfTour(puzzle));
        return {Words::sentences(claim, reasonOf(*impossibleStarts->proofForAllStarts())), Tone::Warning};
    }
    const bool hasMarks = impossibleStarts && impossibleStarts->containsAny() && puzzle.conditions.clues.empty();
    return {Words::sentences(
        invitation,
        hasMarks && m_document.tool() != Tool::Block
            ? tr("No %1 starts from the marked squares; click one to see why.").arg(Outcomes::kindOfTour(puzzle))
            : QString())};
}

Notice Notices::forBlocking() const
{
    Notice notice = forEmptyBoard(tr("Click or drag to block squares, and again to free them."));
    if (m_document.board().hasBlocked())
        notice.actions = {m_actions.undo, m_actions.freeAll};
    return notice;
}

std::optional<Notice> Notices::forFailedFinish() const
{
    const auto& advice = m_advisor.advice();
    if (const Impossible* proof = m_advisor.shownProof()) {
        const bool isStuck = m_advisor.legalMoves().empty();
        QString reason = isStuck ? tr("The knight has no move left.") : reasonOf(*proof);
        if (const auto mistake = m_advisor.firstMistake()) {
            const QString square =
                Words::square(m_player.path()->squareAt(std::max(1, *mistake - 1)), m_document.board().size());
            reason = mistake == 1
                         ? Words::sentences(Outcomes::noTourFrom(m_document.puzzle(), square),
                                            tr("Begin on another square."))
                         : tr("Go back %n move(s), to %1.", nullptr, m_player.length() - *mistake + 1).arg(square);
        }
        const Puzzle& puzzle = m_document.puzzle();
        const QString claim = puzzle.ending == Ending::Open && !puzzle.conditions.any()
                                  ? tr("This tour cannot be finished.")
                                  : tr("This path cannot become a %1.").arg(Outcomes::kindOfTour(puzzle));
        return Notice{Words::sentences(claim, reason), Tone::Warning};
    }
    if (advice && m_advisor.isFromFullAttempt())
        return Notice{Outcomes::gaveUp(windowLimits, StopCause::TimeLimit), Tone::Warning};
    return std::nullopt;
}

QString Notices::movesTakenBackText() const
{
    const HandGame& game = m_document.state().game;
    if (game.movesTakenBack == 0)
        return {};
    return tr("The path could not be finished, so the knight went back %n move(s), to %1.", nullptr,
              game.movesTakenBack)
        .arg(Words::square(m_player.path()->squareAt(game.length), m_document.board().size()));
}

Notice Notices::forFinishedGame() const
{
    const QList<QAction*> actions{m_actions.newGame, m_actions.exportPicture};
    const QString found = Outcomes::found(m_document.puzzle(), *m_player.path());
    if (!m_document.puzzle().isMetBy(*m_player.path())) {
        const QString flaw =
            m_player.path()->endsBesideStart() ? tr("It does not have the symmetry.") : tr("It is not closed.");
        return {Words::sentences(found, flaw), Tone::Warning, {m_actions.undo, m_actions.newGame}};
    }
    const HandGame& game = m_document.state().game;
    if (game.finishedFrom)
        return {Words::sentences(
                    found, movesTakenBackText(),
                    tr("You made the first %n move(s), and the program found the rest.", nullptr, *game.finishedFrom)),
                Tone::Good, actions};
    if (!game.beganHere)
        return {found, Tone::Good, actions};
    const QString help = game.hints + game.undos == 0
                             ? tr("You did it with no hints and no undos!")
                             : tr("You used %1 and %2.")
                                   .arg(tr("%n hint(s)", nullptr, game.hints), tr("%n undo(s)", nullptr, game.undos));
    return {Words::sentences(found, help), Tone::Good, actions, {}, tr("Well done! You visited every square.")};
}

/// Returns the message for a tour that the user makes by hand. Its buttons stay the same from move to move.
Notice Notices::forHand() const
{
    if (m_player.length() == 0 && !m_document.puzzle().conditions.clues.empty())
        return forPuzzle();
    if (m_player.length() == 0)
        return forEmptyBoard(tr("Click a square to place the knight, then visit every square once."));
    if (m_player.frame().hasTour)
        return forFinishedGame();
    if (m_player.isMoving())
        return {Words::sentences(movesTakenBackText(), tr("Playing the tour move by move.")),
                Tone::Plain,
                {m_actions.skipToEnd}};
    Notice notice{tr("Click one of the marked squares to move there.")};
    if (const auto failure = forFailedFinish()) {
        notice = *failure;
    } else if (const auto hint = m_advisor.hint()) {
        notice.text = (tourOf(*m_advisor.advice()) ? tr("Try %1: from there the tour can still be finished.")
                                                   : tr("%1 has the fewest onward moves."))
                          .arg(Words::square(*hint, m_document.board().size()));
    } else if (m_document.tool() != Tool::Hand) {
        return {tr("A tour made by hand. Choose By Hand to continue it."), Tone::Plain, {m_actions.finish}};
    }
    notice.actions = {m_actions.undo, m_actions.hint, m_actions.finish};
    return notice;
}

Notice Notices::forOpenedTour() const
{
    if (m_departures.isRunning())
        return {tr("Working on it…"), Tone::Busy, {m_actions.stop}};
    if (const QString answer = m_departures.answer(); !answer.isEmpty()) {
        return {.text =
                    tr("Choose another heuristic, rule or move order to compare the tour with that. Esc ends this."),
                .tone = m_departures.departure() ? Tone::Warning : Tone::Plain,
                .step = answer};
    }
    if (m_openingFailed)
        return {tr("The last text could not be read. The board still shows the previous tour."), Tone::Warning};
    const CheckedTour& checked = *m_document.state().checked();
    if (const CheckedTour* alternative = std::get<WrittenPath>(m_document.state().content).alternative())
        return {Words::sentences(checked.verdictText(alternative), tr("Choose one under Other Readings."))};
    if (checked.asPuzzle()) {
        const QString offer =
            tr("This grid gives %n number(s), with gaps between them.", nullptr, checked.judgement.visited);
        return {Words::sentences(offer, Verdicts::fault(*checked.judgement.fault, m_document.board().size())),
                Tone::Plain,
                {m_actions.handTool, m_actions.showAnswer}};
    }
    const bool isFaulty = checked.judgement.fault || checked.judgement.isStuck;
    Notice notice{Verdicts::inFull(checked.judgement, checked.reading), isFaulty ? Tone::Warning : Tone::Plain};
    if (m_diagnoser.output() == &checked && m_diagnoser.diagnosis()) {
        const DiagnosisText text(checked, *m_diagnoser.diagnosis());
        notice.text = Words::sentences(notice.text, text.firstMistake());
        notice.step = text.headline(m_diagnoser.chosenIndex());
        if (m_diagnoser.diagnosis()->sharedFaults().any())
            notice.tone = Tone::Warning;
        if (text.needsCallLog())
            notice.actions << m_actions.debug;
    }
    if (std::get<WrittenPath>(m_document.state().content).readings.size() > 1)
        notice.text = Words::sentences(notice.text, Verdicts::readAs(checked.reading));
    if (checked.isValid())
        return {.text = notice.text, .tone = Tone::Good, .actions = {m_actions.exportPicture}, .step = notice.step};
    if (const auto failure = forFailedFinish())
        return {Words::sentences(failure->text, tr("Step back, and try from an earlier move.")),
                Tone::Warning,
                {m_actions.stepBack}};
    if (m_diagnoser.firstMistake().value_or(INT32_MAX) <= m_player.length())
        notice.actions << m_actions.firstMistake;
    else if (m_advisor.hasUnfinishedPath())
        notice.actions << m_actions.finish;
    return notice;
}

Notice Notices::forLog(const LogReport& log) const
{
    if (m_openingFailed)
        return {tr("The last text could not be read. The board still shows the previous log."), Tone::Warning};
    const Frame& frame = m_player.frame();
    if (!frame.isAtEnd && !m_player.isPreparing()) {
        return {.text = tr("This is the search of your own program."),
                .actions = {m_actions.skipToEnd},
                .step = m_player.isFollowable()
                            ? Explanations::ofBacktracking(frame.lastStep, frame.nextStep.step, log.board.size())
                            : QString()};
    }
    const QString size =
        log.isTrace
            ? tr("A trace does not give the size of its board, so %1 is assumed.").arg(Words::size(log.board.size()))
            : QString();
    const Tone tone = log.end == LogEnd::Tour ? Tone::Good : Tone::Plain;
    return {Words::sentences(LogText(log).whatHappened(), size), log.broken ? Tone::Warning : tone, {m_actions.debug}};
}

Notice Notices::forRefusal(const SolveResult& refusal) const
{
    Notice notice{Outcomes::of(m_player.request(), refusal.solution), Tone::Warning};
    if (const auto* proof = std::get_if<Impossible>(&refusal.solution)) {
        notice.text = Words::sentences(notice.text, Outcomes::legend(*proof));
        if (m_document.puzzle().conditions.symmetry == Symmetry::None)
            notice.actions = {m_actions.searchAnyway};
    }
    return notice;
}

} // namespace kt
