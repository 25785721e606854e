#pragma once

#include "app/playback/workbench.h"

#include <QWidget>

class QLabel;

namespace kt {

/// The run's live figures.
class FiguresPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FiguresPanel(Workbench& bench);

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_visitedCaption;
    QLabel* m_visited;
    QLabel* m_backtracks;
    QLabel* m_advances;
    QLabel* m_time;
};

} // namespace kt
