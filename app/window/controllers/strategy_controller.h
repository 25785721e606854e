#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Handles and enables the actions that compare search strategies: side by side, in a table, or with a user's tour.
class StrategyController final : public QObject {
    Q_OBJECT

public:
    StrategyController(Workspace& workspace, const Actions& actions, QObject* parent);

private:
    void toggleStudy();
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
};

} // namespace kt
