#pragma once

#include "app/window/controllers/file_controller.h"
#include "app/window/workspace/actions.h"

#include <QPointer>

namespace kt {

class DebugDialog;

/// Opens the Debug My Program dialog, from the menu or when the user supplies a log of a program's search calls.
class DebugController final : public QObject {
    Q_OBJECT

public:
    DebugController(Workspace& workspace, const Actions& actions, FileController& files, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showDialog();
    void takeLog(const QByteArray& log);

    Workspace& m_workspace;
    const Actions& m_actions;
    QWidget* m_window;
    QPointer<DebugDialog> m_dialog;
};

} // namespace kt
