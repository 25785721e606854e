#include "app/core/document/board_survey.h"

namespace kt {

BoardSurvey::BoardSurvey(const TourDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &TourDocument::puzzleChanged, this, &BoardSurvey::survey);
    survey();
}

void BoardSurvey::survey()
{
    // The set of impossible starts does not depend on the chosen start, so return if only the start has changed.
    if (std::exchange(m_surveyed, m_document.puzzle().withoutStart()) == m_document.puzzle().withoutStart())
        return;
    // A small board is checked at once, in microseconds, so that its marks do not flicker as squares are blocked.
    constexpr int maxAtOnce = 10'000;
    const Puzzle& puzzle = m_document.puzzle();
    m_job.cancel();
    m_impossibleStarts.reset();
    if (!puzzle.board.hasBlocked() || puzzle.board.size().area() <= maxAtOnce) {
        publish(std::make_shared<ImpossibleStarts>(puzzle));
        if (!m_impossibleStarts->canRefine())
            return;
    }
    m_job.start(
        [puzzle](const Monitor& monitor) {
            auto impossibleStarts = std::make_shared<ImpossibleStarts>(puzzle, monitor);
            if (impossibleStarts->canRefine())
                impossibleStarts->refine(Budget({.time = Seconds(3)}, monitor));
            return impossibleStarts;
        },
        this,
        [this](std::shared_ptr<const ImpossibleStarts> impossibleStarts) { publish(std::move(impossibleStarts)); });
}

void BoardSurvey::publish(std::shared_ptr<const ImpossibleStarts> impossibleStarts)
{
    m_impossibleStarts = std::move(impossibleStarts);
    emit changed();
}

} // namespace kt
