#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

namespace kt {

/// Makes the actions that run, step and edit work, and enables each when it applies.
class RunCommands final : public QObject {
    Q_OBJECT

public:
    RunCommands(Workbench& bench, const Actions& actions, QWidget* window);

private:
    template <class Command>
    void on(QAction* action, Command command)
    {
        connect(action, &QAction::triggered, this, command);
    }

    void connectTransport();
    void connectEditing();
    void playOrPause();
    void nextTour();
    void askForStep();
    void refresh();

    Workbench& m_bench;
    const Actions& m_actions;
    QWidget* m_window;
    std::optional<bool> m_showsPause;
};

} // namespace kt
