#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

/// Handles the actions for races, studies and comparing a tour with a strategy, and enables each when it applies.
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
