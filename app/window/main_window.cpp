#include "app/window/main_window.h"

#include "app/board/board_view.h"
#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/count_dialog.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/prompt.h"
#include "app/panels/figures_panel.h"
#include "app/panels/moves_panel.h"
#include "app/panels/notice_bar.h"
#include "app/panels/setup_panel.h"
#include "app/panels/side_panel.h"
#include "app/panels/stack_panel.h"
#include "app/panels/status_bar.h"
#include "app/panels/transport_bar.h"
#include "app/panels/why_panel.h"
#include "app/support/file_names.h"
#include "app/widgets/questions.h"
#include "app/window/control_keys.h"
#include "app/window/edit_controller.h"
#include "app/window/export_controller.h"
#include "app/window/file_controller.h"
#include "app/window/menus.h"
#include "app/window/run_controller.h"
#include "app/window/square_menu.h"
#include "app/wording/words.h"
#include "solver/board/notation.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QScreen>

namespace kt {
namespace {

/// An editor proposes a move, and would then delete the text that was dragged out of it.
bool acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.possibleActions().testFlag(Qt::CopyAction) && FileController::canOpen(event.mimeData()));
    return event.isAccepted();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_actions(this),
      m_presenter(new BoardPresenter(workspace.document, workspace.player, workspace.advisor, workspace.survey,
                                     workspace.forecast, workspace.settings, this)),
      m_board(new BoardView(*m_presenter, workspace.settings)),
      m_files(new FileController(workspace.document, workspace.player, workspace.editor, workspace.writes,
                                 workspace.settings, this)),
      m_exports(new ExportController(workspace.player, *m_presenter, workspace.settings, this))
{
    // Before the commands themselves: a value still being typed is taken first, and Space then belongs to the run.
    for (const QAction* action : actions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (qobject_cast<QAbstractSpinBox*>(focusWidget()) || qobject_cast<QLineEdit*>(focusWidget()))
                m_board->setFocus();
        });
    }
    new RunController(workspace.document, workspace.player, workspace.forecast, workspace.editor, workspace.settings,
                      m_actions, this);
    new EditController(workspace.document, workspace.player, workspace.editor, workspace.advisor, m_actions, this);
    addMenus();
    addCentre();
    addStatusBar();
    connectFiles();
    connectBoard();
    connectDialogs();

    auto* controlKeys = new ControlKeys(this);
    for (QWidget* control : findChildren<QWidget*>()) {
        control->installEventFilter(controlKeys);
        // A text field would take a dropped tour for itself, and as a move.
        control->setAcceptDrops(false);
    }
    setAcceptDrops(true);
    if (!restoreGeometry(workspace.settings.windowGeometry.get()))
        resize(QSize(1040, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    m_board->setFocus();
}

/// The children hold references to the actions, so they go first.
MainWindow::~MainWindow()
{
    hide();
    delete takeCentralWidget();
}

void MainWindow::addMenus()
{
    auto* menus = new Menus(m_workspace.settings, m_actions, this);
    setMenuBar(menus);
    connect(menus, &Menus::recentFileChosen, this, &MainWindow::open);
    connect(menus, &Menus::exampleChosen, this, [this](const Example& example) {
        m_workspace.editor.replace(ReplaceDocument::Source::Example, {{example.request, Solving()}, {1}}, [=, this] {
            m_workspace.player.setSpeed(example.speed);
            if (example.skipsToEnd)
                m_workspace.player.seek(Goal::end());
            else if (!m_workspace.settings.startsPaused.get())
                m_workspace.player.play();
        });
    });
}

void MainWindow::addCentre()
{
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(makeNoticeBar(), 0, 0);
    grid->addWidget(m_board, 1, 0);
    grid->addWidget(makeSidePanel(), 0, 1, 2, 1);
    grid->addWidget(new TransportBar(m_workspace.player, m_workspace.forecast, m_workspace.settings, m_actions), 2, 0,
                    1, 2);
    grid->setRowStretch(1, 1);
    setCentralWidget(centre);
}

QWidget* MainWindow::makeNoticeBar()
{
    const TourDocument& document = m_workspace.document;
    auto* bar = new NoticeBar(m_workspace.settings);
    auto* notices = new Notices(document, m_workspace.player, m_workspace.advisor, m_workspace.survey,
                                m_workspace.forecast, m_actions, bar);
    const auto showNotice = [bar, notices] { bar->showNotice(notices->current()); };
    const auto showReadings = [bar, &document] { bar->showReadings(document.state().content); };
    connect(notices, &Notices::changed, bar, showNotice);
    connect(&document, &TourDocument::runChanged, bar, showReadings);
    connect(bar, &NoticeBar::readingChosen, &m_workspace.editor, &BoardEditor::takeReading);
    showNotice();
    showReadings();
    return bar;
}

QWidget* MainWindow::makeSidePanel()
{
    const TourDocument& document = m_workspace.document;
    RunPlayer& player = m_workspace.player;
    auto* setup = new SetupPanel(document, m_workspace.settings, m_actions);
    connect(setup, &SetupPanel::sizeChosen, &m_workspace.editor, &BoardEditor::resize);
    connect(setup, &SetupPanel::endingChosen, &m_workspace.editor, &BoardEditor::setEnding);
    connect(setup, &SetupPanel::strategyChosen, &m_workspace.editor, &BoardEditor::setStrategy);
    connect(setup, &SetupPanel::enterPressed, m_board, qOverload<>(&QWidget::setFocus));

    auto* moves = new MovesPanel(player, m_workspace.settings);
    const auto numberMoves = [moves, &document] { moves->setFirstNumber(document.state().firstNumber()); };
    connect(&document, &TourDocument::runChanged, moves, numberMoves);
    numberMoves();

    auto* why = new WhyPanel(player);
    connect(why, &WhyPanel::visibilityChanged, m_presenter, &BoardPresenter::setExplaining);
    return new SidePanel(m_actions, setup, new FiguresPanel(player),
                         {moves, why, new StackPanel(player, m_workspace.settings)});
}

void MainWindow::addStatusBar()
{
    auto* status = new StatusBar(m_workspace.player, m_actions);
    setStatusBar(status);
    for (LatestJob* job : {&m_files->opening(), &m_exports->copying(), &m_workspace.editor.drawing()})
        status->showProgressOf(*job);
    status->showProgressOf(m_workspace.writes);
    connect(m_board, &BoardView::described, status, &StatusBar::showSquare);
    connect(m_files, &FileController::reported, status, &StatusBar::say);
    connect(m_exports, &ExportController::reported, status, &StatusBar::say);
    connect(&m_workspace.editor, &BoardEditor::rejected, status, &StatusBar::say);
}

void MainWindow::connectFiles()
{
    connect(m_actions.open, &QAction::triggered, m_files, &FileController::askWhatToOpen);
    connect(m_actions.save, &QAction::triggered, m_files, &FileController::save);
    connect(m_actions.saveAs, &QAction::triggered, m_files, &FileController::saveAs);
    connect(m_actions.paste, &QAction::triggered, this,
            [this] { m_files->open(QApplication::clipboard()->mimeData()); });
    connect(m_actions.copyGrid, &QAction::triggered, m_exports, &ExportController::copyGrid);
    connect(m_actions.copyPicture, &QAction::triggered, m_exports, &ExportController::copyPicture);
    connect(m_actions.exportPicture, &QAction::triggered, m_exports, &ExportController::exportPicture);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);

    const auto showProblem = [this](const QString& message) { Questions::showProblem(this, message); };
    for (const Job* job : std::initializer_list<Job*>{&m_files->opening(), &m_exports->copying(), &m_workspace.writes})
        connect(job, &Job::failed, this, showProblem);
    connect(&m_workspace.advisor, &HintAdvisor::failed, this, showProblem);
    connect(&m_workspace.document, &TourDocument::fileStatusChanged, this, &MainWindow::showTitle);
    showTitle();
}

void MainWindow::connectBoard()
{
    connect(m_board, &BoardView::activated, &m_workspace.editor, &BoardEditor::activate);
    connect(m_board, &BoardView::draggedOver, &m_workspace.editor, &BoardEditor::dragOver);
    connect(m_board, &BoardView::menuRequested, this, [this](Square square, QPoint place) {
        (new SquareMenu(square, m_workspace.document.puzzle(), m_workspace.editor, this))->popup(place);
    });
    connect(m_actions.zoomIn, &QAction::triggered, this, [this] { m_board->zoomBy(2); });
    connect(m_actions.zoomOut, &QAction::triggered, this, [this] { m_board->zoomBy(0.5); });
    connect(m_actions.fit, &QAction::triggered, m_board, &BoardView::fit);
    connect(m_actions.goToSquare, &QAction::triggered, this, [this] {
        prompt(this, tr("Go to Square or Move"), tr("A square (e4, or row,column) or the number of a move:"),
               [this](const QString& text) { return goTo(text); });
    });
    for (QAction* tool : {m_actions.searchTool, m_actions.handTool, m_actions.blockTool})
        connect(tool, &QAction::triggered, m_board, qOverload<>(&QWidget::setFocus));
}

QString MainWindow::goTo(const QString& place)
{
    RunPlayer& player = m_workspace.player;
    const BoardSize size = player.board().size();
    if (const auto square = parseSquare(place.toStdString(), size); square && size.contains(*square)) {
        m_board->goTo(*square);
        return {};
    }
    const MoveNumber known = player.path() ? player.path()->length() : 0;
    const MoveNumber first = m_workspace.document.state().firstNumber();
    const qint64 label = parseNumber(place).value_or(-1);
    if (label < first || label >= first + known)
        return tr("That is not a square of the %1 board, nor the number of a move on it.").arg(Words::size(size));
    const auto move = static_cast<MoveNumber>(label + 1 - first);
    m_board->goTo(player.path()->squareAt(move));
    if (move > player.length())
        player.seek(Goal::step(move));
    return {};
}

void MainWindow::connectDialogs()
{
    connect(m_actions.compare, &QAction::triggered, this, [this] {
        if (!m_compare) {
            m_compare = new CompareDialog(m_workspace.settings, m_workspace.writes, this);
            connect(m_compare, &CompareDialog::trialChosen, this,
                    [this](const Request& request) { m_workspace.editor.start(request); });
        }
        m_compare->present(m_workspace.document.request());
    });
    connect(m_actions.count, &QAction::triggered, this, [this] {
        const TourDocument& document = m_workspace.document;
        auto* dialog = new CountDialog(document.puzzle(), !document.state().holds<EmptyBoard>(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    const auto help = [this](HelpDialog::Page page) {
        return [this, page] {
            m_help = m_help ? m_help : new HelpDialog(this);
            m_help->showPage(page);
        };
    };
    connect(m_actions.manual, &QAction::triggered, this, help(HelpDialog::Page::Manual));
    connect(m_actions.shortcuts, &QAction::triggered, this, help(HelpDialog::Page::Shortcuts));
    connect(m_actions.about, &QAction::triggered, this, [this] {
        Questions::showAbout(
            this, m_actions.about->iconText(),
            tr("Knight's Tour %1\n\nShows the real search for a knight's tour, on any board.\nThe translations are model-translated.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::open(const QString& path)
{
    m_files->open(path);
}

void MainWindow::showTitle()
{
    const TourDocument& document = m_workspace.document;
    QString name = document.filePath().isEmpty() ? Words::size(document.board().size())
                                                 : readableName(fileNameOf(document.filePath()));
    setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral("[*]"));
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || (!m_workspace.writes.isRunning() && !m_workspace.document.hasUnsavedWork())) {
        m_workspace.settings.windowGeometry.set(saveGeometry());
        return;
    }
    event->ignore();
    m_files->whenWorkIsSafe([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event)
{
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (acceptAsCopy(*event))
        m_files->open(event->mimeData());
}

} // namespace kt
