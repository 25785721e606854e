#include "app/core/playback/hint_advisor.h"

#include "solver/problem/conflict.h"

namespace kt {

HintAdvisor::HintAdvisor(const TourDocument& document, const RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&document, &TourDocument::puzzleChanged, this, &HintAdvisor::reconsider);
    connect(&document, &TourDocument::toolChanged, this, &HintAdvisor::reconsider);
    connect(&player, &RunPlayer::frameChanged, this, &HintAdvisor::reconsider);
    connect(&player, &RunPlayer::stateChanged, this, &HintAdvisor::reconsider);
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

void HintAdvisor::attempt(LatestJob& job, const Limits& limits, std::function<void(Solution)> deliver)
{
    job.start(
        [subject = m_subject, strategy = m_document.request().strategy, limits](const Monitor& monitor) {
            return finish({subject.puzzle, strategy, limits}, subject.path->firstSquares(subject.length), monitor);
        },
        this, std::move(deliver));
}

void HintAdvisor::reconsider()
{
    const bool applies = hasUnfinishedPath() && m_player.direction() == RunPlayer::Direction::Paused;
    const Subject subject = applies ? Subject{m_player.path(), m_player.length(), m_document.puzzle()} : Subject();
    if (subject != m_subject) {
        m_subject = subject;
        m_advice.reset();
        m_hasLooked = false;
        m_triedHard = false;
        m_wantsHint = false;
        m_looking.cancel();
        m_finishing.cancel();
        emit changed();
    }
    if (applies && m_document.tool() == Tool::Hand && !m_advice && !std::exchange(m_hasLooked, true)) {
        attempt(m_looking, {.time = Seconds(1)}, [this](Solution solution) {
            m_advice = std::move(solution);
            emit changed();
        });
    }
}

void HintAdvisor::askForHint()
{
    m_wantsHint = true;
    emit changed();
}

std::optional<Square> HintAdvisor::hint() const
{
    if (!m_wantsHint || !m_advice || std::holds_alternative<Impossible>(*m_advice))
        return std::nullopt;
    if (const auto tour = tourOf(*m_advice))
        return tour->squareAt(m_subject.length + 1);
    const auto moves = legalMoves();
    return moves.empty() ? std::nullopt : std::optional(moves.front().square);
}

void HintAdvisor::tryToFinish()
{
    if (!m_subject.path)
        return;
    attempt(m_finishing, windowLimits, [this](Solution solution) {
        if (const auto tour = tourOf(solution)) {
            emit finished(tour);
            return;
        }
        m_looking.cancel();
        m_advice = std::move(solution);
        m_triedHard = true;
        emit changed();
    });
}

} // namespace kt
