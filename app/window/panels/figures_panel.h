#pragma once

#include "app/core/playback/run_player.h"

#include <QWidget>

class QLabel;

namespace kt {

/// The run's live figures.
class FiguresPanel final : public QWidget {
    Q_OBJECT

public:
    /// A row has no room for the solver's time.
    enum class Shape : std::uint8_t { Block, Row };

    FiguresPanel(const TourDocument& document, const RunPlayer& player, Shape shape);

private:
    void refresh();

    const TourDocument& m_document;
    const RunPlayer& m_player;
    Shape m_shape;
    QLabel* m_visitedCaption;
    QLabel* m_visited;
    QLabel* m_backtracks;
    QLabel* m_backtracksCaption;
    QLabel* m_advances;
    QLabel* m_advancesCaption;
    QLabel* m_timeCaption;
    QLabel* m_time;
};

} // namespace kt
