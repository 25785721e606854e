#pragma once

#include "app/playback/run_player.h"

#include <QWidget>

class QLabel;

namespace kt {

/// The run's live figures.
class FiguresPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FiguresPanel(const RunPlayer& player);

private:
    void refresh();

    const RunPlayer& m_player;
    QLabel* m_visitedCaption;
    QLabel* m_visited;
    QLabel* m_backtracks;
    QLabel* m_advances;
    QLabel* m_timeCaption;
    QLabel* m_time;
};

} // namespace kt
