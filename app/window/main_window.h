#pragma once

#include "app/board/stage.h"
#include "app/panels/actions.h"

#include <QMainWindow>

namespace kt {

class BoardView;
class CompareDialog;
class FileCommands;
class HelpDialog;

/// Lays out the board and the panels, and joins the actions to the parts that do the work.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& bench);
    ~MainWindow() override;

    void open(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void connectView();
    void connectDialogs();
    QString goTo(const QString& place);
    void showTitle();

    Workbench& m_bench;
    Actions m_actions;
    Stage* m_stage;
    FileCommands* m_files;
    BoardView* m_board;
    CompareDialog* m_compare = nullptr;
    HelpDialog* m_help = nullptr;
};

} // namespace kt
