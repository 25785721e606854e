#pragma once

#include "app/panels/actions.h"
#include "app/playback/workbench.h"

#include <QMenuBar>

namespace kt {

/// The menu bar. It makes the items that only switch a preference or open an example; the rest are Actions.
class Menus final : public QMenuBar {
    Q_OBJECT

public:
    Menus(Workbench& bench, const Actions& actions, QWidget* window);

signals:
    void recentFileChosen(const QString& path);

private:
    void addFileMenu(const Actions& actions);
    void addViewMenu(const Actions& actions);
    void addExamplesMenu();
    void addSwitch(QMenu* menu, const char* name, const QString& text, bool Choices::*choice,
                   const QKeySequence& key = {});
    template <class Value>
    void addAlternatives(QMenu* menu, Value Choices::*choice,
                         const std::vector<std::pair<QString, Value>>& alternatives);

    Workbench& m_bench;
    QWidget* m_window;
};

} // namespace kt
