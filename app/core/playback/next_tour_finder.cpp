#include "app/core/playback/next_tour_finder.h"

namespace kt {

NextTourFinder::NextTourFinder(TourDocument& document, RunPlayer& player, QObject* parent)
    : QObject(parent), m_document(document), m_player(player)
{
    connect(&player, &RunPlayer::runReplaced, this, [this] {
        m_job.cancel();
        m_whyNoOtherTour.reset();
    });
}

void NextTourFinder::showNext()
{
    if (std::exchange(m_puzzle, m_document.puzzle()) != m_document.puzzle())
        m_seen.clear();
    const auto find = [request = m_player.request(), seen = m_seen, tour = m_player.path()](const Monitor& monitor) {
        std::set<Fingerprint> all = seen;
        const Fingerprint shown = *all.insert(fingerprintOf(*tour)).first;
        return Attempt{shown, findOtherTour(request, all, monitor)};
    };
    m_job.start(find, this, [this](const Attempt& attempt) { take(attempt); });
}

void NextTourFinder::take(const Attempt& attempt)
{
    m_seen.insert(attempt.shown);
    const auto tour = tourOf(attempt.other.solution);
    if (!tour) {
        m_whyNoOtherTour = attempt.other.solution;
        emit changed();
    } else if (attempt.other.seed) {
        Strategy strategy = m_document.request().strategy;
        strategy.seed = *attempt.other.seed;
        m_document.execute<SetStrategy>(strategy);
        m_player.seek(Goal::end());
    } else {
        m_document.execute<ShowTour>(tour);
    }
}

} // namespace kt
