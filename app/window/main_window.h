#pragma once

#include "app/panels/actions.h"
#include "app/window/workspace.h"

#include <QMainWindow>

namespace kt {

class BoardPresenter;
class BoardView;
class CompareDialog;
class ExportController;
class FileController;
class HelpDialog;

/// Lays out the board and the panels, hands each the parts that it shows, and joins the actions to what does the work.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void addCentre();
    QWidget* makeNoticeBar();
    QWidget* makeSidePanel();
    void addStatusBar();
    void connectFiles();
    void connectBoard();
    void connectDialogs();
    QString goTo(const QString& place);
    void showTitle();

    Workspace& m_workspace;
    Actions m_actions;
    BoardPresenter* m_presenter;
    BoardView* m_board;
    FileController* m_files;
    ExportController* m_exports;
    CompareDialog* m_compare = nullptr;
    HelpDialog* m_help = nullptr;
    bool m_mayClose = false;
};

} // namespace kt
