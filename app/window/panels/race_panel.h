#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

#include <QWidget>

class QGridLayout;

namespace kt {

class BoardView;

/// Shows a race: two searches of the same puzzle, side by side. Each board has its own controls for the strategy.
class RacePanel final : public QWidget {
    Q_OBJECT

public:
    /// `board` shows the first search. The panel creates the second board, and forwards its signals through `board`.
    RacePanel(Workspace& workspace, const Actions& actions, BoardView* board);

private:
    BoardView* makeRivalBoard(const Actions& actions, BoardView* first);
    void addLane(QGridLayout& grid, Lane lane, BoardView* board);
    QLayout* makePuzzleRow(const Actions& actions);

    Workspace& m_workspace;
};

} // namespace kt
