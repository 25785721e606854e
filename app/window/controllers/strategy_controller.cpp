#include "app/window/controllers/strategy_controller.h"

#include <QAction>

namespace kt {

StrategyController::StrategyController(Workspace& workspace, const Actions& actions, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_actions(actions)
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(actions.race, [this] {
        m_workspace.editor.setRacing(!m_workspace.document.state().isRace());
        refresh();
    });
    on(actions.compare, &StrategyController::toggleStudy);
    on(actions.findDeparture, [&workspace] { workspace.departures.ask(); });
    on(actions.stop, [&workspace] {
        workspace.departures.dismiss();
        workspace.diagnoser.cancel();
        workspace.study.cancel();
    });
    connect(&workspace.document.history(), &QUndoStack::indexChanged, this, &StrategyController::refresh);
    connect(&workspace.study, &StudyRunner::openChanged, this, &StrategyController::refresh);
    refresh();
}

/// Opens or closes the study (a table that compares strategies). If two strategies are racing, they move to the study.
void StrategyController::toggleStudy()
{
    if (m_workspace.study.isOpen()) {
        m_workspace.study.close();
        return;
    }
    const Request request = m_workspace.document.state().runRequest();
    m_workspace.editor.setRacing(false);
    m_workspace.study.open(request);
}

void StrategyController::refresh()
{
    const bool isRace = m_workspace.document.state().isRace();
    if (isRace && m_workspace.study.isOpen())
        m_workspace.study.close();
    m_actions.race->setChecked(isRace);
    m_actions.compare->setChecked(m_workspace.study.isOpen());
    m_actions.findDeparture->setEnabled(m_workspace.departures.isPossible());
}

} // namespace kt
