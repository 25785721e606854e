#pragma once

#include "app/features/lessons/lesson_document.h"
#include "app/features/lessons/lesson_export.h"
#include "app/views/dialogs/save_controller.h"

#include <QMainWindow>

class QLineEdit;

namespace kt {

class LessonList;

/// The lesson editor, which shows the lesson's outline beside the slide of the selected item. It is a separate window,
/// so that Undo applies to the lesson here, and to the board in the main window.
class LessonWindow final : public QMainWindow {
    Q_OBJECT

public:
    LessonWindow(LessonDocument& document, WriteQueue& writes, Settings& settings, QWidget* parent);

    SaveController& saving() { return *m_saving; }
    void bringUp();

signals:
    void openRequested();
    /// Asks for a presentation that starts at `place`, or at the beginning if there is no place.
    void presentRequested(std::optional<kt::LessonPlace> place);
    void showOnBoardRequested(kt::LessonPlace place);

private:
    /// Adds an action to the menu. Pass `text` untranslated, because it is translated at each change of language.
    QAction* addCommand(QMenu* menu, const char* name, const char* text, const QList<QKeySequence>& keys,
                        const std::function<void()>& command);
    QMenu* addMenu(const char* title);
    void addFileMenu();
    void addEditMenu();
    QWidget* makeContents();
    LessonPlace place() const;
    void editCurrent();
    void exportAs(LessonExport::Form form);
    void write(const LessonExport& job);
    void refresh();

    LessonDocument& m_document;
    WriteQueue& m_writes;
    Settings& m_settings;
    SaveController* m_saving;
    LessonList* m_list;
    QLineEdit* m_title;
    QAction* m_showExports;
    QMenu* m_exports = nullptr;
    QAction* m_present = nullptr;
    QAction* m_moveUp = nullptr;
    QAction* m_moveDown = nullptr;
    /// The actions that apply to the selected item of the lesson, in the order of their buttons.
    QList<QAction*> m_placeCommands;
};

} // namespace kt
