#pragma once

#include "app/window/main_window.h"

namespace kt {

/// The workbench and its window, kept in the chosen theme and language. For a new language the window is made again,
/// so that no widget needs to know how to translate itself twice.
class Shell final : public QObject {
    Q_OBJECT

public:
    Shell();

    Workbench& bench() { return m_bench; }
    MainWindow& window() { return *m_window; }

private:
    void followPreferences();

    Workbench m_bench;
    std::optional<Shade> m_shade;
    Language m_language = Language::System;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace kt
