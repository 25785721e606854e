#pragma once

#include "app/core/settings/settings.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/examples.h"

#include <QMenuBar>

namespace kt {

/// The menu bar. It creates the items that change a setting or open an example, and is given all other actions.
class Menus final : public QMenuBar {
    Q_OBJECT

public:
    Menus(Settings& settings, const Actions& actions, QWidget* window);

    /// Disables the Lesson Layout item while two searches race side by side, because a race has its own layout.
    void setRacing(bool racing) { m_lessonLayout->setEnabled(!racing); }

signals:
    void recentFileChosen(const QString& path);
    void exampleChosen(const kt::Example& example);

private:
    /// One item in a group of exclusive menu items. Every `text` in this class is the untranslated source text.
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
    QAction* addToggle(QMenu* menu, const char* name, const char* text, Setting<bool>& setting,
                       const QKeySequence& key = {});
    template <class Value>
    void addAlternatives(QMenu* menu, Setting<Value>& setting, const std::vector<Alternative<Value>>& alternatives);

    Settings& m_settings;
    QWidget* m_window;
    QAction* m_lessonLayout = nullptr;
};

} // namespace kt
