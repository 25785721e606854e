#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

#include <QWidget>

class QGridLayout;

namespace kt {

class BoardView;

/// Shows the two boards of a race, each below the controls for its strategy, and the controls for their shared puzzle.
class RacePanel final : public QWidget {
    Q_OBJECT

public:
    /// `board` shows the first lane. The rival's board forwards its signals through `board`, so that both behave alike.
    RacePanel(Workspace& workspace, const Actions& actions, BoardView* board);

private:
    BoardView* makeRivalBoard(const Actions& actions, BoardView* first);
    void addLane(QGridLayout& grid, Lane lane, BoardView* board);
    QLayout* makePuzzleRow(const Actions& actions);

    Workspace& m_workspace;
};

} // namespace kt
