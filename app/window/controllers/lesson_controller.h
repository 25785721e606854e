#pragma once

#include "app/core/io/file_stamp.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

class LessonWindow;
class PanelArea;
class RecoveryCopy;

/// Handles the Lesson menu. It adds stops (steps that a teacher explains), shows them on the board, and presents them.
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
    /// The lesson that was last presented, and where it was left, so that the teacher can continue from there.
    Lesson m_lastPresented;
    LessonPlace m_lastPlace;
};

} // namespace kt
