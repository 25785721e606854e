#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Handles and enables the actions that explain a search: finding wrong moves, forcing moves, code steps and the quiz.
class TeachingController final : public QObject {
    Q_OBJECT

public:
    TeachingController(Workspace& workspace, const Actions& actions, QWidget* window);

    /// Handles a click or Enter on a square. It answers the quiz, forces the search's next move, or edits the board.
    void activate(Square square);

private:
    void skipBranch();
    /// Returns the number of the first move that leads to no tour, in the search or in a user's program output.
    std::optional<MoveNumber> firstMistake() const;
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
};

} // namespace kt
