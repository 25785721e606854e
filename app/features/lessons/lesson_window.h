#pragma once

#include "app/features/lessons/lesson_document.h"
#include "app/features/lessons/lesson_export.h"
#include "app/views/dialogs/save_controller.h"

#include <QMainWindow>

class QLineEdit;

namespace kt {

class LessonList;

/// The list of a lesson's parts and stops, beside the slide of the current one. It is a window of its own, so that Undo
/// here is about the lesson, and in the main window about the board.
class LessonWindow final : public QMainWindow {
    Q_OBJECT

public:
    LessonWindow(LessonDocument& document, WriteQueue& writes, Settings& settings, QWidget* parent);

    SaveController& saving() { return *m_saving; }
    void bringUp();

signals:
    void openRequested();
    /// Without a place, from the beginning.
    void presentRequested(std::optional<kt::LessonPlace> place);
    void showOnBoardRequested(kt::LessonPlace place);

private:
    /// `text` is not translated yet.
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
    /// Those that are about the current place, in the order of their buttons.
    QList<QAction*> m_placeCommands;
};

} // namespace kt
