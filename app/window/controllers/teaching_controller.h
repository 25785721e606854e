#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Makes the actions for mistakes, what-ifs, the code, the quiz and lessons work, and enables each when it applies.
class TeachingController final : public QObject {
    Q_OBJECT

public:
    TeachingController(Workspace& workspace, const Actions& actions, QWidget* window);

    /// A click or Enter on a square: an answer, a what-if, or else whatever the tool does.
    void activate(Square square);

private:
    void skipBranch();
    /// Of the search, or of the output that is on the board.
    std::optional<MoveNumber> firstMistake() const;
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
};

} // namespace kt
