#include "app/window/main_window.h"

#include "app/board/board_view.h"
#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/count_dialog.h"
#include "app/dialogs/help_dialog.h"
#include "app/dialogs/prompt.h"
#include "app/panels/notice_bar.h"
#include "app/panels/side_panel.h"
#include "app/panels/status_bar.h"
#include "app/panels/transport_bar.h"
#include "app/widgets/arrow_keys.h"
#include "app/widgets/virtual_list.h"
#include "app/window/file_commands.h"
#include "app/window/menus.h"
#include "app/window/run_commands.h"
#include "app/wording/words.h"
#include "solver/board/notation.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QScreen>
#include <QTabBar>

namespace kt {
namespace {

template <class... Widgets>
bool isAny(const QObject* object)
{
    return (... || qobject_cast<const Widgets*>(object));
}

/// Space and the arrows are the window's shortcuts, but a control that has the focus needs them to be usable at all.
bool controlNeedsKey(const QObject* control, const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Space)
        return isAny<QAbstractButton, QComboBox>(control);
    const auto direction = directionOf(event);
    if (!direction || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    return direction->rows != 0 ? isAny<QAbstractSpinBox, QComboBox, QAbstractSlider, VirtualList>(control)
                                : isAny<QAbstractSlider, QTabBar>(control);
}

} // namespace

MainWindow::MainWindow(Workbench& bench)
    : m_bench(bench), m_actions(this), m_stage(new Stage(bench, this)),
      m_files(new FileCommands(bench, *m_stage, m_actions, this)), m_board(new BoardView(bench, *m_stage))
{
    // Before the commands themselves: a value still being typed is taken first, and Space then belongs to the run.
    for (const QAction* action : actions()) {
        connect(action, &QAction::triggered, this, [this] {
            if (isAny<QAbstractSpinBox, QLineEdit>(focusWidget()))
                m_board->setFocus();
        });
    }
    new RunCommands(bench, m_actions, this);
    layOut();
    connectView();
    connectDialogs();
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
    connect(&bench.session, &Session::changed, this, &MainWindow::showTitle);
    connect(&bench.session.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::showTitle);
    showTitle();
    bench.session.setDiscardGuard([files = QPointer(m_files)] { return !files || files->mayDiscard(); });
    for (QWidget* control : findChildren<QWidget*>())
        control->installEventFilter(this);
    setAcceptDrops(true);
    if (!restoreGeometry(bench.preferences->windowGeometry))
        resize(QSize(1040, 820).boundedTo(screen()->availableSize() - QSize(0, 40)));
    m_board->setFocus();
}

/// The children hold references to the actions, so they go first.
MainWindow::~MainWindow()
{
    hide();
    delete takeCentralWidget();
}

void MainWindow::layOut()
{
    auto* menus = new Menus(m_bench, m_actions, this);
    setMenuBar(menus);
    connect(menus, &Menus::recentFileChosen, this, &MainWindow::open);

    auto* side = new SidePanel(m_bench, m_actions);
    connect(side, &SidePanel::explainingChanged, m_stage, &Stage::setExplaining);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new NoticeBar(m_bench, m_actions), 0, 0);
    grid->addWidget(m_board, 1, 0);
    grid->addWidget(side, 0, 1, 2, 1);
    grid->addWidget(new TransportBar(m_bench, m_actions), 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    setCentralWidget(centre);

    auto* status = new StatusBar(m_bench, m_actions, m_files->task());
    setStatusBar(status);
    connect(m_board, &BoardView::described, status, &StatusBar::showSquare);
    connect(m_files, &FileCommands::reported, status, &StatusBar::say);
}

void MainWindow::connectView()
{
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
    const BoardSize size = m_bench.session.board().size();
    if (const auto square = parseSquare(place.toStdString(), size); square && size.contains(*square)) {
        m_board->goTo(*square);
        return {};
    }
    Playback& playback = m_bench.playback();
    const MoveNumber known = playback.path() ? playback.path()->length() : 0;
    const qint64 move = parseNumber(place).value_or(-1) + 1 - m_bench.session.document().labelOf(1);
    if (move < 1 || move > known)
        return tr("That is not a square of the %1 board, nor the number of a move on it.").arg(Words::size(size));
    m_board->goTo(playback.path()->squareAt(static_cast<MoveNumber>(move)));
    if (move > playback.length())
        playback.seek(Goal::step(move));
    return {};
}

void MainWindow::connectDialogs()
{
    connect(m_actions.compare, &QAction::triggered, this, [this] {
        m_compare = m_compare ? m_compare : new CompareDialog(m_bench, this);
        m_compare->present();
    });
    connect(m_actions.count, &QAction::triggered, this, [this] {
        auto* dialog = new CountDialog(m_bench.session.request(),
                                       m_bench.session.document().showing != Document::Showing::Board, this);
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
        QMessageBox::about(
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
    const QString& path = m_bench.session.filePath();
    const QString name = path.isEmpty() ? Words::size(m_bench.session.board().size()) : QFileInfo(path).fileName();
    setWindowTitle(QString(name).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral("[*]"));
    setWindowModified(m_bench.session.hasUnsavedWork());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride || !controlNeedsKey(watched, dynamic_cast<const QKeyEvent&>(*event)))
        return false;
    event->accept();
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDiscard());
    m_bench.preferences.set(&Choices::windowGeometry, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (FileCommands::canOpen(event->mimeData()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->open(event->mimeData());
    event->acceptProposedAction();
}

} // namespace kt
