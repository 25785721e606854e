#include "app/features/lessons/lesson_window.h"

#include "app/core/wording/retranslation.h"
#include "app/features/lessons/lesson_list.h"
#include "app/features/lessons/slide_preview.h"
#include "app/features/lessons/stop_dialog.h"
#include "app/views/dialogs/prompt.h"
#include "app/views/dialogs/questions.h"
#include "app/views/widgets/widgets.h"

#include <QBoxLayout>
#include <QFutureWatcher>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressDialog>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolButton>

namespace kt {

LessonWindow::LessonWindow(LessonDocument& document, WriteQueue& writes, Settings& settings, QWidget* parent)
    : QMainWindow(parent), m_document(document), m_writes(writes), m_settings(settings),
      m_saving(new SaveController(document, writes, settings, this)), m_list(new LessonList(document)),
      m_title(new QLineEdit), m_showExports(new QAction(this))
{
    addFileMenu();
    addEditMenu();
    setCentralWidget(makeContents());
    connect(m_saving, &SaveController::aboutToAsk, this, &LessonWindow::bringUp);
    connect(m_saving, &SaveController::reported, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text, 4000); });
    connect(&document, &Savable::fileStatusChanged, this, &LessonWindow::refresh);
    connect(m_list, &LessonList::placeChanged, this, &LessonWindow::refresh);
    connect(m_list, &LessonList::activated, this, &LessonWindow::editCurrent);
    connect(m_title, &QLineEdit::textEdited, &document, &LessonDocument::setTitle);
    keepTranslated(this, &LessonWindow::refresh);
    resize(QSize(1000, 480).boundedTo(screen()->availableSize()));
    m_list->setFocus();
}

void LessonWindow::bringUp()
{
    show();
    raise();
    activateWindow();
}

QMenu* LessonWindow::addMenu(const char* title)
{
    QMenu* menu = menuBar()->addMenu(QString());
    keepTranslated(menu, [menu, title] { menu->setTitle(tr(title)); });
    return menu;
}

QAction* LessonWindow::addCommand(QMenu* menu, const char* name, const char* text, const QList<QKeySequence>& keys,
                                  const std::function<void()>& command)
{
    QAction* action = menu->addAction(QString(), this, command);
    action->setShortcuts(keys);
    action->setObjectName(name);
    keepTranslated(action, [action, text] { action->setText(tr(text)); });
    return action;
}

void LessonWindow::addFileMenu()
{
    using enum LessonExport::Form;
    QMenu* menu = addMenu(QT_TR_NOOP("&File"));
    addCommand(menu, "newLesson", QT_TR_NOOP("&New Lesson"), QKeySequence::keyBindings(QKeySequence::New),
               [this] { m_saving->maybeSave([this] { m_document.open({}); }); });
    addCommand(menu, "openLesson", QT_TR_NOOP("&Open…"), QKeySequence::keyBindings(QKeySequence::Open),
               [this] { emit openRequested(); });
    addCommand(menu, "saveLesson", QT_TR_NOOP("&Save"), QKeySequence::keyBindings(QKeySequence::Save),
               [this] { m_saving->save(); });
    addCommand(menu, "saveLessonAs", QT_TR_NOOP("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [this] { m_saving->saveAs(); });
    menu->addSeparator();
    m_present = addCommand(menu, "presentFromStart", QT_TR_NOOP("&Present"), {Qt::Key_F5},
                           [this] { emit presentRequested({}); });
    m_exports = menu->addMenu(QString());
    keepTranslated(m_exports, [this] { m_exports->setTitle(tr("&Export")); });
    addCommand(m_exports, "exportSlides", QT_TR_NOOP("&Slides as PDF…"), {}, [this] { exportAs(Slides); });
    addCommand(m_exports, "exportHandout", QT_TR_NOOP("&Handout as PDF…"), {}, [this] { exportAs(Handout); });
    addCommand(m_exports, "exportWebPage", QT_TR_NOOP("&Web Page…"), {}, [this] { exportAs(WebPage); });
    menu->addSeparator();
    addCommand(menu, "closeLesson", QT_TR_NOOP("&Close"), QKeySequence::keyBindings(QKeySequence::Close),
               [this] { close(); });
}

void LessonWindow::addEditMenu()
{
    QMenu* menu = addMenu(QT_TR_NOOP("E&dit"));
    QUndoStack& history = m_document.history();
    QAction* undo = addCommand(menu, "undoInLesson", QT_TR_NOOP("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo),
                               [&history] { history.undo(); });
    QAction* redo =
        addCommand(menu, "redoInLesson", QT_TR_NOOP("&Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                   [&history] { history.redo(); });
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    menu->addSeparator();
    m_placeCommands << addCommand(menu, "editPlace", QT_TR_NOOP("&Edit…"), {Qt::Key_F2}, [this] { editCurrent(); });
    m_moveUp = addCommand(menu, "moveUp", QT_TR_NOOP("Move U&p"), {Qt::CTRL | Qt::Key_Up},
                          [this] { m_document.move(place(), -1); });
    m_moveDown = addCommand(menu, "moveDown", QT_TR_NOOP("Move Do&wn"), {Qt::CTRL | Qt::Key_Down},
                            [this] { m_document.move(place(), 1); });
    m_placeCommands << m_moveUp << m_moveDown
                    << addCommand(menu, "deletePlace", QT_TR_NOOP("&Delete"),
                                  QKeySequence::keyBindings(QKeySequence::Delete),
                                  [this] { m_document.remove(place()); })
                    << addCommand(menu, "showOnBoard", QT_TR_NOOP("Show on the &Board"), {Qt::CTRL | Qt::Key_B},
                                  [this] { emit showOnBoardRequested(place()); })
                    << addCommand(menu, "presentFromHere", QT_TR_NOOP("Present from &Here"), {Qt::SHIFT | Qt::Key_F5},
                                  [this] { emit presentRequested(place()); });
}

QWidget* LessonWindow::makeContents()
{
    m_title->setObjectName("lessonTitle");
    m_title->setMaxLength(Lesson::maxTitleLength);
    auto* preview = new SlidePreview(m_document, m_settings);
    connect(m_list, &LessonList::placeChanged, preview, [this, preview] { preview->setPlace(m_list->currentPlace()); });
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(preview);
    splitter->setSizes({4000, 6000});

    auto* top = new QHBoxLayout;
    top->addWidget(m_title);
    top->addWidget(buttonFor(m_present, ButtonStyle::Outlined));
    // The menu is opened with popup(), because QToolButton::setMenu() would run a nested event loop.
    QToolButton* exports = buttonFor(m_showExports, ButtonStyle::Outlined);
    keepTranslated(m_showExports, [this] { m_showExports->setText(tr("Export…")); });
    connect(m_showExports, &QAction::triggered, this,
            [this, exports] { m_exports->popup(exports->mapToGlobal(exports->rect().bottomLeft())); });
    top->addWidget(exports);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : std::as_const(m_placeCommands))
        buttons->addWidget(buttonFor(action, ButtonStyle::Outlined));
    buttons->addStretch();

    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);
    layout->addLayout(buttons);
    return contents;
}

LessonPlace LessonWindow::place() const
{
    return m_list->currentPlace().value();
}

void LessonWindow::editCurrent()
{
    const LessonPlace edited = place();
    const QString partTitle = m_document.lesson().parts[edited.part].title;
    if (!edited.stop) {
        const auto rename = [this, edited](const QString& title) {
            if (title.size() > Lesson::maxTitleLength)
                return Lesson::tr("A title is limited to %1 characters.").arg(Lesson::maxTitleLength);
            m_document.edit(edited, {title, {}});
            return QString();
        };
        prompt(this, tr("Rename the Part"), tr("The title of the part:"), rename, partTitle);
        return;
    }
    auto* dialog = new StopDialog(StopDialog::Purpose::Edit, {partTitle, m_document.lesson().stopAt(edited)}, this);
    dialog->addStepField(m_document.lesson().parts[edited.part]);
    connect(dialog, &QDialog::accepted, this, [this, dialog, edited] { m_document.edit(edited, dialog->entry()); });
    dialog->open();
}

void LessonWindow::exportAs(LessonExport::Form form)
{
    QString name =
        m_document.filePath().isEmpty() ? m_document.suggestedFileName() : QFileInfo(m_document.filePath()).fileName();
    name = name.left(name.lastIndexOf(u'.')) +
           (form == LessonExport::Form::Handout ? QStringLiteral("-handout.") : QStringLiteral("."));
    Questions::askWhereToSave(this, tr("Export the Lesson"),
                              QDir(m_settings.folder.get()).filePath(name + LessonExport::extensionOf(form)),
                              [this, form](const QString& path) {
                                  write({m_document.lesson(), form, path, m_settings.look().scheme});
                              });
}

void LessonWindow::write(const LessonExport& job)
{
    constexpr int resolution = 1000;
    auto* progress = new QProgressDialog(tr("Exporting the lesson…"), tr("Cancel"), 0, resolution, this);
    progress->setWindowTitle(tr("Export"));
    progress->setAutoClose(false);
    const auto written = [this, path = job.path] {
        m_settings.folder.set(QFileInfo(path).absolutePath());
        statusBar()->showMessage(tr("Exported %1.").arg(QDir::toNativeSeparators(path)), 8000);
    };
    auto* watcher = new QFutureWatcher<void>(progress);
    connect(watcher, &QFutureWatcherBase::finished, progress, &QObject::deleteLater);
    connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    connect(&m_writes, &Job::progressed, progress,
            [progress](double fraction) { progress->setValue(qRound(fraction * resolution)); });
    watcher->setFuture(m_writes.enqueue([job](const Monitor& monitor) { job.write(monitor); }, this, written));
    progress->show();
}

void LessonWindow::refresh()
{
    const Lesson& lesson = m_document.lesson();
    QString name = m_document.filePath().isEmpty() ? tr("Lesson") : QFileInfo(m_document.filePath()).fileName();
    setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral("[*]"));
    setWindowModified(m_document.hasUnsavedWork());
    m_title->setPlaceholderText(tr("Title of the lesson"));
    m_title->setAccessibleName(m_title->placeholderText());
    if (m_title->text() != lesson.title)
        m_title->setText(lesson.title);

    const auto current = m_list->currentPlace();
    for (QAction* action : m_placeCommands + m_exports->actions() + QList{m_present, m_showExports})
        action->setEnabled(current.has_value());
    m_moveUp->setEnabled(current && m_document.canMove(*current, -1));
    m_moveDown->setEnabled(current && m_document.canMove(*current, 1));
}

} // namespace kt
