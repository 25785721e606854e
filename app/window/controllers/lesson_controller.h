#pragma once

#include "app/core/io/file_stamp.h"
#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

namespace kt {

class LessonWindow;
class PanelArea;
class RecoveryCopy;

/// Joins the lesson to the main window: adding a stop from the board, showing a stop on it, and presenting.
class LessonController final : public QObject {
    Q_OBJECT

public:
    LessonController(Workspace& workspace, const Actions& actions, const PanelArea& panels, QWidget* window);

    LessonWindow& lessonWindow() { return *m_lessonWindow; }
    /// Whether Save in the main window is about the lesson: it has changes, or the board is only there to show its
    /// stops.
    bool isWriting() const;
    /// Takes a lesson that has been read from that file, once the open one is safe.
    void adopt(const Lesson& lesson, const QString& path, const FileStamp& stamp);
    void offerRecovery(RecoveryCopy& recovery);

signals:
    void reported(const QString& message);

private:
    bool canAddStop() const;
    StopDisplay presentDisplay() const;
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
    /// Where the last presentation was left, so that a stray Esc does not lose the place.
    Lesson m_lastPresented;
    LessonPlace m_lastPlace;
};

} // namespace kt
