#include "app/window/shell.h"

#include "app/widgets/icons.h"
#include "app/window/appearance.h"

#include <QApplication>

namespace kt {

Shell::Shell() : m_bench(systemShade())
{
    QApplication::setWindowIcon(applicationIcon());
    followPreferences();
    // Queued, because the change comes from a menu of the window that may be replaced.
    connect(&m_bench.preferences, &Preferences::changed, this, &Shell::followPreferences, Qt::QueuedConnection);
}

void Shell::followPreferences()
{
    if (const Look look = m_bench.preferences.look(); look.shade != m_shade) {
        m_shade = look.shade;
        applyTheme(look.theme());
    }
    if (m_window && m_language == m_bench.preferences->language)
        return;
    m_language = m_bench.preferences->language;
    if (m_window)
        m_bench.preferences.set(&Choices::windowGeometry, m_window->saveGeometry());
    speak(m_language);
    QApplication::setApplicationDisplayName(tr("Knight's Tour"));
    // The new window shows before the old one goes, or the program would end with its last window.
    auto window = std::make_unique<MainWindow>(m_bench);
    window->show();
    m_window = std::move(window);
}

} // namespace kt
