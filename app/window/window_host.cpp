#include "app/window/window_host.h"

#include "app/views/widgets/icons.h"
#include "app/window/appearance.h"

#include <QApplication>

namespace kt {

WindowHost::WindowHost(Workspace& workspace) : m_workspace(workspace)
{
    QApplication::setWindowIcon(applicationIcon());
    followTheme();
    makeWindow();
    // Queued, because the change comes from a menu of the window that is restyled or replaced.
    connect(&workspace.settings.theme, &SettingBase::changed, this, &WindowHost::followTheme, Qt::QueuedConnection);
    for (const SettingBase* wording :
         std::initializer_list<SettingBase*>{&workspace.settings.language, &workspace.settings.squareLabels})
        connect(wording, &SettingBase::changed, this, &WindowHost::makeWindow, Qt::QueuedConnection);
}

void WindowHost::followTheme() const
{
    applyTheme(m_workspace.settings.colours());
}

void WindowHost::makeWindow()
{
    if (m_window)
        m_workspace.settings.windowGeometry.set(m_window->saveGeometry());
    speak(m_workspace.settings.language.get());
    useNotation({m_workspace.settings.squareLabels.get()});
    m_workspace.lesson.translate();
    QApplication::setApplicationDisplayName(tr("Knight's Tour"));
    // The new window shows before the old one goes, or the program would end with its last window.
    auto window = std::make_unique<MainWindow>(m_workspace);
    window->show();
    m_window = std::move(window);
}

} // namespace kt
