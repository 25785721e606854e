#pragma once

#include "app/window/workspace/actions.h"
#include "app/window/workspace/workspace.h"

#include <QMainWindow>

namespace kt {

class BoardPresenter;
class BoardView;
class ExportController;
class FileController;
class HelpDialog;
class LessonController;
class PanelArea;
class RecoveryCopy;

/// Holds the menus, the panels and the status bar, and joins the actions to what does the work.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    void open(const QString& path);
    void offerRecovery(RecoveryCopy& ofBoard, RecoveryCopy& ofLesson);
    /// For a logout: asks about unsaved work, and says whether it may go on. Qt needs that answer at once, so this
    /// alone waits for the user.
    bool makeWorkSafeNow();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addStatusBar();
    void connectFiles();
    void connectBoard();
    void connectDialogs();
    QString goTo(const QString& place);
    void connectLayout();
    void rememberGeometry();
    void connectSession();
    bool hasWorkAtRisk() const;
    void whenWorkIsSafe(const std::function<void()>& proceed);
    void fitText();
    void showTitle();

    Workspace& m_workspace;
    Actions m_actions;
    BoardPresenter* m_presenter;
    BoardView* m_board;
    PanelArea* m_panels;
    FileController* m_files;
    ExportController* m_exports;
    LessonController* m_lessons;

    HelpDialog* m_help = nullptr;
    /// The geometry that the window had before it maximised itself. It is empty if it has not.
    QByteArray m_ownGeometry;
    int m_textSize = 0;
    bool m_mayClose = false;
};

} // namespace kt
