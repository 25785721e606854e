#include "app/core/document/board_survey.h"

namespace kt {

BoardSurvey::BoardSurvey(const TourDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &TourDocument::puzzleChanged, this, &BoardSurvey::survey);
    survey();
}

std::shared_ptr<const BarredStarts> BoardSurvey::barred() const
{
    return m_barred && m_barred->puzzle() == m_document.puzzle().withoutStart() ? m_barred : nullptr;
}

void BoardSurvey::survey()
{
    // Another start changes nothing here.
    if (std::exchange(m_surveyed, m_document.puzzle().withoutStart()) == m_document.puzzle().withoutStart())
        return;
    // Small boards take microseconds, and their marks should not blink while squares are being blocked.
    constexpr int largestAtOnce = 10'000;
    const Puzzle& puzzle = m_document.puzzle();
    m_job.cancel();
    if (!puzzle.board.hasBlocked() || puzzle.board.size().area() <= largestAtOnce) {
        publish(std::make_shared<BarredStarts>(puzzle));
        if (!m_barred->canRefine())
            return;
    }
    m_job.start(
        [puzzle](const Monitor& monitor) {
            auto barred = std::make_shared<BarredStarts>(puzzle, monitor);
            if (barred->canRefine())
                barred->refine(Budget({.time = Seconds(3)}, monitor));
            return barred;
        },
        this, [this](std::shared_ptr<const BarredStarts> barred) { publish(std::move(barred)); });
}

void BoardSurvey::publish(std::shared_ptr<const BarredStarts> barred)
{
    m_barred = std::move(barred);
    emit changed();
}

} // namespace kt
