#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Handles the actions for mistakes, what-ifs, stepping by line and the quiz, and enables each action when it applies.
class TeachingController final : public QObject {
    Q_OBJECT

public:
    TeachingController(Workspace& workspace, const Actions& actions, QWidget* window);

    /// Handles a click or Enter on a square: it answers the quiz, tries a what-if, or else applies the current tool.
    void activate(Square square);

private:
    void skipBranch();
    /// Returns the move number of the first mistake, in the search or in the program output that is on the board.
    std::optional<MoveNumber> firstMistake() const;
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
};

} // namespace kt
