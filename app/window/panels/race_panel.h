#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

#include <QWidget>

class QGridLayout;

namespace kt {

class BoardView;

/// The two boards of a race, each under its strategy, and the puzzle that they share.
class RacePanel final : public QWidget {
    Q_OBJECT

public:
    /// `board` shows the first lane. The rival's board sends its signals through it, so that both act alike.
    RacePanel(Workspace& workspace, const Actions& actions, BoardView* board);

private:
    BoardView* makeRivalBoard(const Actions& actions, BoardView* first);
    void addLane(QGridLayout& grid, Lane lane, BoardView* board);
    QLayout* makePuzzleRow(const Actions& actions);

    Workspace& m_workspace;
};

} // namespace kt
