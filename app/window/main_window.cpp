#include "app/window/main_window.h"

#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/lessons/lesson_window.h"
#include "app/views/board/board_view.h"
#include "app/views/board/legend_bar.h"
#include "app/views/dialogs/prompt.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/widgets.h"
#include "app/window/controllers/debug_controller.h"
#include "app/window/controllers/edit_controller.h"
#include "app/window/controllers/export_controller.h"
#include "app/window/controllers/file_controller.h"
#include "app/window/controllers/lesson_controller.h"
#include "app/window/controllers/run_controller.h"
#include "app/window/controllers/strategy_controller.h"
#include "app/window/controllers/teaching_controller.h"
#include "app/window/dialogs/count_dialog.h"
#include "app/window/dialogs/help_dialog.h"
#include "app/window/menus.h"
#include "app/window/panels/panel_area.h"
#include "app/window/panels/status_bar.h"
#include "app/window/square_menu.h"
#include "solver/board/notation.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QSessionManager>
#include <QStatusBar>

namespace kt {
namespace {

/// Accepts a drag only as a copy. Text editors propose a move, and would then delete the text that was dragged.
bool acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.possibleActions().testFlag(Qt::CopyAction) && FileController::canOpen(event.mimeData()));
    return event.isAccepted();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace), m_actions(this),
      m_presenter(new BoardPresenter(workspace.boardSources(), Lane::First, this)),
      m_board(new BoardView(*m_presenter, workspace.settings)),
      m_panels(new PanelArea(workspace, m_actions, *m_presenter, m_board)),
      m_files(new FileController(workspace, this)),
      m_exports(new ExportController(workspace.player, *m_presenter, workspace.forecast, workspace.writes,
                                     workspace.settings, this)),
      m_lessons(new LessonController(workspace, m_actions, *m_panels, this))
{
    // Any action first moves the focus from a text field to the board. The field then applies what was typed, and Space
    // plays or pauses again. These connections are made before all others, so that they run before the action's work.
    for (const QAction* action : actions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (qobject_cast<QAbstractSpinBox*>(focusWidget()) || qobject_cast<QLineEdit*>(focusWidget()))
                m_board->setFocus();
        });
    }
    new RunController(workspace.document, workspace.player, workspace.editor, workspace.nextTours, workspace.settings,
                      m_actions, this);
    new EditController(workspace.document, workspace.player, workspace.editor, workspace.advisor, m_actions, this);
    new StrategyController(workspace, m_actions, this);
    new DebugController(workspace, m_actions, *m_files, this);
    addMenus();
    setCentralWidget(m_panels);
    addStatusBar();
    connectFiles();
    connectBoard();
    connectDialogs();
    connectLayout();
    connectSession();

    keepTranslated(this, [this] {
        setLocale(currentLocale());
        showTitle();
        // Most views translate their texts while painting, so a repaint is enough to change their language.
        update();
    });

    setAcceptDrops(true);
    if (!restoreGeometry(workspace.settings.windowGeometry.get()))
        resize(QSize(1040, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    // Never start in full screen, because the user would see no menus there.
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    m_board->setFocus();
}

/// Deletes the panels first, because they hold references to m_actions, which is destroyed before Qt deletes children.
MainWindow::~MainWindow()
{
    hide();
    blockSignalsOfFocusedChild(*this);
    delete takeCentralWidget();
}

void MainWindow::addMenus()
{
    auto* menus = new Menus(m_workspace.settings, m_actions, this);
    setMenuBar(menus);
    const auto showRacing = [this, menus] { menus->setRacing(m_workspace.document.state().isRace()); };
    connect(&m_workspace.document.history(), &QUndoStack::indexChanged, menus, showRacing);
    showRacing();
    connect(menus, &Menus::recentFileChosen, this, &MainWindow::open);
    connect(m_actions.showBacktracking, &QAction::triggered, this, [this] {
        m_workspace.editor.replace(ReplaceDocument::Source::Example,
                                   {{Examples::shortBacktrackingSearch(), Solving()}, {1}}, [this] {
                                       m_workspace.player.setSpeed(Speed());
                                       m_workspace.player.play();
                                   });
    });
    connect(menus, &Menus::exampleChosen, this, [this](const Example& example) {
        // An example with clues (given move numbers) is not played, so that the user can solve it.
        if (!example.request.puzzle.conditions.clues.empty()) {
            m_workspace.editor.replace(
                ReplaceDocument::Source::Example,
                {DocumentState::ofPuzzle(m_workspace.document.request(), example.request.puzzle)}, [] {});
            return;
        }
        m_workspace.editor.replace(ReplaceDocument::Source::Example, {{example.request, Solving()}, {1}}, [=, this] {
            m_workspace.player.setSpeed(example.speed);
            if (example.skipsToEnd)
                m_workspace.player.seek(Goal::end());
            else if (!m_workspace.settings.startsPaused.get())
                m_workspace.player.play();
        });
    });
}

void MainWindow::addStatusBar()
{
    auto* status = new StatusBar(m_workspace.player, m_actions, new LegendBar(*m_presenter, m_workspace.settings));
    setStatusBar(status);
    for (LatestJob* job : {&m_files->opening(), &m_exports->copying(), &m_workspace.editor.randomStartJob(),
                           &m_workspace.nextTours.job()})
        status->showProgressOf(*job);
    status->showProgressOf(m_workspace.writes);
    const auto offerZoom = [this, status] { status->setZoomButtonsVisible(m_board->needsZoom()); };
    connect(m_board, &BoardView::cameraChanged, status, offerZoom);
    connect(&m_workspace.document, &TourDocument::boardChanged, status, offerZoom);
    offerZoom();
    connect(m_board, &BoardView::described, status, &StatusBar::showSquare);
    connect(&m_files->saving(), &SaveController::reported, status, &StatusBar::showTemporaryMessage);
    connect(m_lessons, &LessonController::reported, status, &StatusBar::showTemporaryMessage);
    connect(m_panels, &PanelArea::reported, status, &StatusBar::showTemporaryMessage);
    connect(m_exports, &ExportController::reported, status, &StatusBar::showTemporaryMessage);
    connect(&m_workspace.editor, &BoardEditor::rejected, status, &StatusBar::showTemporaryMessage);
    connect(&m_workspace.whatIfs, &WhatIfEditor::rejected, status, &StatusBar::showTemporaryMessage);
}

void MainWindow::connectFiles()
{
    connect(m_actions.open, &QAction::triggered, m_files, &FileController::askWhatToOpen);
    connect(m_actions.save, &QAction::triggered, this,
            [this] { (m_lessons->isSaveTarget() ? m_lessons->lessonWindow().saving() : m_files->saving()).save(); });
    connect(m_actions.saveAs, &QAction::triggered, this, [this] { m_files->saving().saveAs(); });
    connect(m_files, &FileController::lessonRead, m_lessons, &LessonController::adopt);
    connect(m_actions.paste, &QAction::triggered, this,
            [this] { m_files->open(QApplication::clipboard()->mimeData()); });
    connect(m_actions.copyGrid, &QAction::triggered, m_exports, &ExportController::copyGrid);
    connect(m_actions.copyPicture, &QAction::triggered, m_exports, &ExportController::copyPicture);
    connect(m_actions.exportPicture, &QAction::triggered, m_exports, &ExportController::exportPicture);
    connect(m_actions.exportTree, &QAction::triggered, m_exports, &ExportController::exportTree);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);

    const auto showProblem = [this](const QString& message) { Questions::showProblem(this, message); };
    for (const Job* job : std::initializer_list<Job*>{&m_files->opening(), &m_exports->copying(), &m_workspace.writes,
                                                      &m_workspace.nextTours.job()})
        connect(job, &Job::failed, this, showProblem);
    connect(m_files, &FileController::openingFailed, m_panels, &PanelArea::openingFailed);
    connect(&m_workspace.advisor, &HintAdvisor::failed, this, showProblem);
    connect(&m_workspace.document, &TourDocument::fileStatusChanged, this, &MainWindow::showTitle);
}

void MainWindow::connectBoard()
{
    auto* teaching = new TeachingController(m_workspace, m_actions, this);
    connect(m_board, &BoardView::activated, teaching, &TeachingController::activate);
    connect(m_board, &BoardView::moveChosen, &m_workspace.editor, &BoardEditor::moveBy);
    connect(m_board, &BoardView::draggedOver, &m_workspace.editor, &BoardEditor::dragOver);
    connect(m_board, &BoardView::menuRequested, this, [this](Square square, QPoint place) {
        (new SquareMenu(square, m_workspace.document.state(), m_workspace.editor, this))->popup(place);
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
    if (const auto square = parseSquare(place.toStdString(), size, notation().origin());
        square && size.contains(*square)) {
        m_board->goTo(*square);
        return {};
    }
    const MoveNumber known = player.path() ? player.path()->length() : 0;
    const MoveNumber first = m_workspace.document.state().firstNumber();
    const qint64 label = parseNumber(place).value_or(-1);
    if (label < first || label >= first + known)
        return tr("That is neither a square of the %1 board nor the number of a move.").arg(Words::size(size));
    const auto move = static_cast<MoveNumber>(label + 1 - first);
    m_board->goTo(player.path()->squareAt(move));
    if (move > player.length())
        player.seek(Goal::step(move));
    return {};
}

void MainWindow::connectDialogs()
{
    connect(m_actions.count, &QAction::triggered, this, [this] {
        const TourDocument& document = m_workspace.document;
        auto* dialog = new CountDialog(document.puzzle(), !document.state().holds<EmptyBoard>(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &CountDialog::startsCounted, this, [this](const std::vector<StartCount>& counts) {
            m_workspace.player.holdThen(this, [=, this] { m_presenter->setStartCounts(counts); });
        });
        dialog->open();
    });
    for (const QAction* action : {m_actions.hideCounts, m_actions.stop})
        connect(action, &QAction::triggered, m_presenter, &BoardPresenter::clearStartCounts);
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
            this, nameOf(*m_actions.about),
            tr("Knight's Tour %1\n\nShows the real search for a knight's tour, on any board.\nThe translations are model-translated.")
                    .arg(QApplication::applicationVersion()) +
                QStringLiteral("\n\n") +
                tr("It uses Qt %1 and GMP (LGPL 3), CaDiCaL and giflib (MIT licence), and muparser (BSD licence).")
                    .arg(QLatin1String(qVersion())));
    });
}

void MainWindow::connectLayout()
{
    connect(m_actions.fullScreen, &QAction::triggered, this, [this] {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
        if (isFullScreen())
            statusBar()->showMessage(tr("F11 leaves the full screen."), 4000);
    });
    connect(m_actions.resetLayout, &QAction::triggered, m_panels, &PanelArea::reset);
    const auto makeRoom = [this] {
        const QSize roomy = QSize(1366, 740).boundedTo(screen()->availableSize());
        const bool needsRoom = m_workspace.settings.usesLessonLayout.get() || m_workspace.study.isOpen();
        if (needsRoom && width() < roomy.width() && !isFullScreen() && !isMaximized()) {
            m_geometryBeforeMaximising = saveGeometry();
            showMaximized();
        } else if (!needsRoom && !std::exchange(m_geometryBeforeMaximising, {}).isEmpty() && isMaximized() &&
                   !isFullScreen()) {
            showNormal();
        }
    };
    connect(&m_workspace.settings.usesLessonLayout, &SettingBase::changed, this, makeRoom);
    connect(&m_workspace.study, &StudyRunner::openChanged, this, makeRoom);
}

/// Saves the window's size and place. If it was maximised only to compare strategies, its earlier geometry is saved.
void MainWindow::rememberGeometry()
{
    const bool isOnlyForStudy =
        !m_geometryBeforeMaximising.isEmpty() && isMaximized() && !m_workspace.settings.usesLessonLayout.get();
    m_workspace.settings.windowGeometry.set(isOnlyForStudy ? m_geometryBeforeMaximising : saveGeometry());
}

void MainWindow::connectSession()
{
#if QT_CONFIG(sessionmanager)
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& manager) {
        rememberGeometry();
        m_workspace.settings.flush();
        if (!hasWorkAtRisk() || !manager.allowsInteraction())
            return;
        if (confirmLogout())
            manager.release();
        else
            manager.cancel();
    });
    connect(qApp, &QGuiApplication::saveStateRequest, this, [this](QSessionManager& manager) {
        if (const QString path = m_workspace.document.filePath(); !path.isEmpty())
            manager.setRestartCommand(manager.restartCommand() << path);
    });
#endif
}

/// Scales the text with the window. In full screen the text is even larger, so that a whole classroom can read it.
void MainWindow::fitText()
{
    const double lines = isFullScreen() ? 48 : 68;
    const int minimum = qRound(QFontInfo(QApplication::font()).pixelSize() * (isFullScreen() ? 1.25 : 1));
    const int size = std::max(minimum, qRound(std::min<double>(height(), width() * 9.0 / 16) / lines));
    if (std::exchange(m_textSize, size) == size)
        return;
    const QString sheet = QStringLiteral(R"(* { font-size: %1px; } QLabel[large="true"] { font-size: %2px; })")
                              .arg(size)
                              .arg(qRound(1.2 * size));
    m_panels->setStyleSheet(sheet);
    statusBar()->setStyleSheet(sheet);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    fitText();
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::WindowStateChange)
        return;
    m_actions.fullScreen->setChecked(isFullScreen());
    menuBar()->setVisible(!isFullScreen());
    fitText();
}

void MainWindow::open(const QString& path)
{
    m_files->open(path);
}

void MainWindow::offerRecovery(RecoveryCopy& ofBoard, RecoveryCopy& ofLesson)
{
    for (const RecoveryCopy* copy : {&ofBoard, &ofLesson})
        qobject_cast<StatusBar*>(statusBar())->showProblemOf(*copy);
    m_files->offerRecovery(ofBoard);
    m_lessons->offerRecovery(ofLesson);
}

bool MainWindow::hasWorkAtRisk() const
{
    return m_workspace.writes.isRunning() || m_workspace.file.hasUnsavedWork() || m_workspace.lesson.hasUnsavedWork();
}

void MainWindow::maybeSave(const std::function<void()>& proceed)
{
    m_files->saving().maybeSave([this, proceed] { m_lessons->lessonWindow().saving().maybeSave(proceed); });
}

bool MainWindow::confirmLogout()
{
    const auto isSafe = std::make_shared<bool>(false);
    maybeSave([isSafe] { *isSafe = true; });
    while (!*isSafe && (m_workspace.writes.isRunning() || QApplication::activeModalWidget()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return *isSafe;
}

void MainWindow::showTitle()
{
    const TourDocument& document = m_workspace.document;
    QString name = document.filePath().isEmpty() ? Words::size(document.board().size())
                                                 : QFileInfo(document.filePath()).fileName();
    setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral("[*]"));
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !hasWorkAtRisk()) {
        m_lessons->lessonWindow().close();
        rememberGeometry();
        return;
    }
    event->ignore();
    maybeSave([this] {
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
