#include "app/core/playback/hint_advisor.h"

#include "solver/analysis/finisher.h"
#include "solver/problem/conflict.h"
#include "solver/problem/work_meter.h"

namespace kt {

HintAdvisor::HintAdvisor(const TourDocument& document, const RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&document, &TourDocument::puzzleChanged, this, &HintAdvisor::reset);
    connect(&player, &RunPlayer::runReplaced, this, &HintAdvisor::reset);
    connect(&player, &RunPlayer::positionChanged, this, &HintAdvisor::reset);
    connect(&player, &RunPlayer::changed, this, &HintAdvisor::lookAhead);
    connect(&m_finishing, &Job::runningChanged, this, &HintAdvisor::changed);
    connect(&m_finishing, &Job::failed, this, &HintAdvisor::failed);
}

bool HintAdvisor::hasUnfinishedPath() const
{
    return m_document.state().path() && !conflictIn(m_document.puzzle().withoutStart()) && m_player.length() > 0 &&
           m_player.length() < m_player.board().freeCount();
}

std::vector<LegalMove> HintAdvisor::legalMoves() const
{
    if (!hasUnfinishedPath())
        return {};
    return kt::legalMoves(m_document.puzzle(), *m_player.path(), m_player.length());
}

void HintAdvisor::attempt(LatestJob& job, const Limits& limits, std::function<void(Outlook)> deliver)
{
    job.start(
        [request = Request{m_document.puzzle(), m_document.request().strategy, limits}, shown = m_player.path(),
         length = m_player.length()](const Monitor& monitor) {
            const std::vector<Square> path = shown->firstSquares(length);
            Outlook outlook{finish(request, path, monitor)};
            if (std::holds_alternative<Impossible>(outlook.solution)) {
                try {
                    const Budget budget(request.limits, monitor);
                    Finisher finisher(request.puzzle.startingAt(path.front()), budget);
                    outlook.firstMistake = finisher.firstMistake(path);
                    outlook.tourBeforeMistake = finisher.witness();
                } catch (const WorkMeter::Stopped&) {
                    // The search for the first bad move was stopped. The proof that no tour can follow still holds.
                }
            }
            return outlook;
        },
        this, std::move(deliver));
}

void HintAdvisor::reset()
{
    m_advice.reset();
    m_firstMistake.reset();
    m_hasStartedQuickCheck = false;
    m_isFromFullAttempt = false;
    m_wantsHint = false;
    m_quickCheck.cancel();
    m_finishing.cancel();
}

void HintAdvisor::lookAhead()
{
    const bool isUsersTurn = m_document.tool() == Tool::Hand && m_player.direction() == RunPlayer::Direction::Paused;
    if (!isUsersTurn || !hasUnfinishedPath() || m_advice || std::exchange(m_hasStartedQuickCheck, true))
        return;
    attempt(m_quickCheck, {.time = Seconds(1)}, [this](Outlook outlook) {
        m_advice = std::move(outlook.solution);
        m_firstMistake = outlook.firstMistake;
        emit changed();
    });
}

void HintAdvisor::setWarns(bool warns)
{
    m_warns = warns;
    emit changed();
}

const Impossible* HintAdvisor::shownProof() const
{
    const bool isShown = m_warns || m_wantsHint || m_isFromFullAttempt || legalMoves().empty();
    return m_advice && isShown ? std::get_if<Impossible>(&*m_advice) : nullptr;
}

void HintAdvisor::askForHint()
{
    if (!std::exchange(m_wantsHint, true))
        emit hintAsked();
    emit changed();
}

std::optional<Square> HintAdvisor::hint() const
{
    if (!m_wantsHint || !m_advice || std::holds_alternative<Impossible>(*m_advice))
        return std::nullopt;
    if (const auto tour = tourOf(*m_advice))
        return tour->squareAt(m_player.length() + 1);
    const auto moves = legalMoves();
    return moves.empty() ? std::nullopt : std::optional(moves.front().square);
}

void HintAdvisor::tryToFinish()
{
    if (!hasUnfinishedPath())
        return;
    attempt(m_finishing, windowLimits, [this](Outlook outlook) {
        if (const auto tour = outlook.firstMistake ? outlook.tourBeforeMistake : tourOf(outlook.solution)) {
            emit finished(tour);
            return;
        }
        m_quickCheck.cancel();
        m_advice = std::move(outlook.solution);
        m_firstMistake = outlook.firstMistake;
        m_isFromFullAttempt = true;
        emit changed();
    });
}

} // namespace kt
