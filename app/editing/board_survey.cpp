#include "app/editing/board_survey.h"

namespace kt {

BoardSurvey::BoardSurvey(const TourDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &TourDocument::boardChanged, this, &BoardSurvey::survey);
    survey();
}

std::shared_ptr<const Existence> BoardSurvey::existence() const
{
    return m_existence && m_existence->board() == m_document.board() ? m_existence : nullptr;
}

void BoardSurvey::survey()
{
    // Small boards take microseconds, and their marks should not blink while squares are being blocked.
    constexpr int largestAtOnce = 10'000;
    const Board& board = m_document.board();
    m_job.cancel();
    if (!board.hasBlocked() || board.size().area() <= largestAtOnce) {
        publish(std::make_shared<Existence>(board));
        return;
    }
    m_job.start([board](const Monitor& monitor) { return std::make_shared<const Existence>(board, monitor); },
                [this](std::shared_ptr<const Existence> existence) { publish(std::move(existence)); });
}

void BoardSurvey::publish(std::shared_ptr<const Existence> existence)
{
    m_existence = std::move(existence);
    emit changed();
}

} // namespace kt
