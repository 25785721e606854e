#pragma once

#include "app/window/main_window.h"

namespace kt {

/// Shows a workspace in a window of the chosen theme and language. For a new language or notation the window is made
/// again, so that no widget needs to know how to translate itself twice.
class WindowHost final : public QObject {
    Q_OBJECT

public:
    explicit WindowHost(Workspace& workspace);

    MainWindow& window() { return *m_window; }

private:
    void followTheme() const;
    void makeWindow();

    Workspace& m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace kt
