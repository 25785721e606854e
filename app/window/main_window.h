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

/// The main window. It holds the menus, the panels and the status bar, and connects the actions to the controllers.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    void open(const QString& path);
    void offerRecovery(RecoveryCopy& ofBoard, RecoveryCopy& ofLesson);
    /// Asks about unsaved work at logout, and returns whether the logout may go on. Qt needs that answer at once, so
    /// this is the only function that blocks until the user answers.
    bool confirmLogout();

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
    void maybeSave(const std::function<void()>& proceed);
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
    /// The window's geometry before it maximised itself to make room for more panels. It is empty at other times.
    QByteArray m_geometryBeforeMaximising;
    int m_textSize = 0;
    bool m_mayClose = false;
};

} // namespace kt
