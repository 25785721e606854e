#include "app/core/playback/hint_advisor.h"

#include "solver/analysis/finisher.h"
#include "solver/problem/conflict.h"
#include "solver/problem/work_meter.h"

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

void HintAdvisor::attempt(LatestJob& job, const Limits& limits, std::function<void(Findings)> deliver)
{
    job.start(
        [subject = m_subject, strategy = m_document.request().strategy, limits](const Monitor& monitor) {
            const std::vector<Square> path = subject.path->firstSquares(subject.length);
            Findings findings{finish({subject.puzzle, strategy, limits}, path, monitor)};
            if (std::holds_alternative<Impossible>(findings.solution) &&
                subject.puzzle.board.size().area() <= Finisher::maxSquares) {
                try {
                    findings.firstMistake =
                        Finisher(subject.puzzle.startingAt(path.front()), Budget(limits, monitor)).firstMistake(path);
                } catch (const WorkMeter::Stopped&) {
                    // The position is still known to be lost.
                }
            }
            return findings;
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
        m_firstMistake.reset();
        m_hasLooked = false;
        m_triedHard = false;
        m_wantsHint = false;
        m_looking.cancel();
        m_finishing.cancel();
        emit changed();
    }
    if (applies && m_document.tool() == Tool::Hand && !m_advice && !std::exchange(m_hasLooked, true)) {
        attempt(m_looking, {.time = Seconds(1)}, [this](Findings findings) {
            m_advice = std::move(findings.solution);
            m_firstMistake = findings.firstMistake;
            emit changed();
        });
    }
}

void HintAdvisor::setWarns(bool warns)
{
    m_warns = warns;
    emit changed();
}

const Impossible* HintAdvisor::shownProof() const
{
    const bool isShown = m_warns || m_wantsHint || m_triedHard || legalMoves().empty();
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
        return tour->squareAt(m_subject.length + 1);
    const auto moves = legalMoves();
    return moves.empty() ? std::nullopt : std::optional(moves.front().square);
}

void HintAdvisor::tryToFinish()
{
    if (!m_subject.path)
        return;
    attempt(m_finishing, windowLimits, [this](Findings findings) {
        if (const auto tour = tourOf(findings.solution)) {
            emit finished(tour);
            return;
        }
        m_looking.cancel();
        m_advice = std::move(findings.solution);
        m_firstMistake = findings.firstMistake;
        m_triedHard = true;
        emit changed();
    });
}

} // namespace kt
