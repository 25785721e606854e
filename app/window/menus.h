#pragma once

#include "app/core/settings/settings.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/examples.h"

#include <QMenuBar>

namespace kt {

/// The menu bar. It makes the items that only switch a setting or open an example; the rest are Actions.
class Menus final : public QMenuBar {
    Q_OBJECT

public:
    Menus(Settings& settings, const Actions& actions, QWidget* window);

    /// A race has a layout of its own.
    void setRacing(bool racing) { m_lessonLayout->setEnabled(!racing); }

signals:
    void recentFileChosen(const QString& path);
    void exampleChosen(const kt::Example& example);

private:
    /// Here and below, a text is not translated yet.
    template <class Value>
    struct Alternative {
        const char* text;
        Value value;
    };

    void addFileMenu(const Actions& actions);
    void addViewMenu(const Actions& actions);
    void addBoardMenu(const Actions& actions);
    void addRunMenu(const Actions& actions);
    void addExamplesMenu(QMenu* parent, QAction* first);
    QAction* addSwitch(QMenu* menu, const char* name, const char* text, Setting<bool>& setting,
                       const QKeySequence& key = {});
    template <class Value>
    void addAlternatives(QMenu* menu, Setting<Value>& setting, const std::vector<Alternative<Value>>& alternatives);

    Settings& m_settings;
    QWidget* m_window;
    QAction* m_lessonLayout = nullptr;
};

} // namespace kt
