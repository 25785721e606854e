#pragma once

#include "app/core/io/file_stamp.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

class LessonWindow;
class PanelArea;
class RecoveryCopy;

/// Connects the lesson to the main window. It adds a stop from the board, shows a stop on the board, and presents.
class LessonController final : public QObject {
    Q_OBJECT

public:
    LessonController(Workspace& workspace, const Actions& actions, const PanelArea& panels, QWidget* window);

    LessonWindow& lessonWindow() { return *m_lessonWindow; }
    /// Says whether Save in the main window saves the lesson instead of the board. It does if the lesson has unsaved
    /// changes, or if there is a lesson and the board has neither a file nor unsaved work.
    bool isSaveTarget() const;
    /// Opens a lesson that was read from `path`, after asking about any unsaved changes to the current lesson.
    void adopt(const Lesson& lesson, const QString& path, const FileStamp& stamp);
    void offerRecovery(RecoveryCopy& recovery);

signals:
    void reported(const QString& message);

private:
    bool canAddStop() const;
    StopDisplay currentDisplay() const;
    void addStop();
    void showOnBoard(LessonPlace place);
    void present(const Lesson& lesson, std::optional<LessonPlace> place = {});
    void refresh();

    Workspace& m_workspace;
    const Actions& m_actions;
    const PanelArea& m_panels;
    QWidget* m_window;
    LessonWindow* m_lessonWindow;
    LatestJob m_recovering;
    /// The last lesson presented and the place where it was left, so that an accidental Esc does not lose the place.
    Lesson m_lastPresented;
    LessonPlace m_lastPlace;
};

} // namespace kt
