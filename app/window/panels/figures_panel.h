#pragma once

#include "app/core/playback/run_player.h"

#include <QWidget>

class QLabel;

namespace kt {

/// A panel with the live statistics of the search: squares visited, moves taken back, moves made, and solver time.
class FiguresPanel final : public QWidget {
    Q_OBJECT

public:
    /// The layout of the figures: a Block has two columns, and a Row is one line that leaves out the solver time.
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
