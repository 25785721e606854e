#include "app/window/controllers/debug_controller.h"

#include "app/features/diagnosis/debug_dialog.h"
#include "app/views/dialogs/questions.h"

#include <QAction>
#include <QEvent>

namespace kt {

DebugController::DebugController(Workspace& workspace, const Actions& actions, FileController& files, QWidget* window)
    : QObject(window), m_workspace(workspace), m_actions(actions), m_window(window)
{
    connect(actions.debug, &QAction::triggered, this, &DebugController::showDialog);
    connect(&files, &FileController::callLogRead, this, &DebugController::takeLog);
    connect(&files, &FileController::foundNoTour, this,
            [this](const QString& message) { Questions::showProblem(m_window, message, m_actions.debug); });
}

void DebugController::showDialog()
{
    if (!m_dialog || m_dialog->isHidden()) {
        m_dialog = new DebugDialog(m_workspace.document, m_workspace.editor, m_window);
        m_dialog->setAcceptDrops(true);
        m_dialog->installEventFilter(this);
        connect(m_dialog, &DebugDialog::pasteRequested, m_actions.paste, &QAction::trigger);
        connect(m_dialog, &DebugDialog::openRequested, m_actions.open, &QAction::trigger);
    }
    m_dialog->show();
    m_dialog->raise();
    m_dialog->activateWindow();
}

void DebugController::takeLog(const QByteArray& log)
{
    if (m_dialog && m_dialog->isVisible()) {
        m_dialog->check(log);
        return;
    }
    showDialog();
    m_dialog->askForBoardOf(log);
}

/// Forwards the dialog's drag-and-drop events to the main window, which opens what is dropped.
bool DebugController::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isDrag =
        event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop;
    return isDrag && static_cast<QObject*>(m_window)->event(event);
}

} // namespace kt
