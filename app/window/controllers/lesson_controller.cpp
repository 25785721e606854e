#include "app/window/controllers/lesson_controller.h"

#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/wording/retranslation.h"
#include "app/features/lessons/lesson_file.h"
#include "app/features/lessons/lesson_window.h"
#include "app/features/lessons/presentation_view.h"
#include "app/features/lessons/stop_dialog.h"
#include "app/views/dialogs/questions.h"
#include "app/window/panels/panel_area.h"

namespace kt {

LessonController::LessonController(Workspace& workspace, const Actions& actions, const PanelArea& panels,
                                   QWidget* window)
    : QObject(window), m_workspace(workspace), m_actions(actions), m_panels(panels), m_window(window),
      m_lessonWindow(new LessonWindow(workspace.lesson, workspace.writes, workspace.settings, window))
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(actions.presentBuiltIn, [this] { present(LessonFile::builtIn()); });
    on(actions.copyBuiltIn, [this] { adopt(LessonFile::builtIn(), {}, {}); });
    on(actions.addStop, [this] { m_workspace.player.holdThen(this, [this] { addStop(); }); });
    on(actions.editLesson, [this] { m_lessonWindow->bringUp(); });
    on(actions.presentLesson, [this] {
        const Lesson& own = m_workspace.lesson.lesson();
        present(own.parts.empty() ? LessonFile::builtIn() : own);
    });
    on(actions.continueLesson, [this] {
        if (m_lastPresented.parts.empty())
            m_actions.presentLesson->trigger();
        else
            present(m_lastPresented, m_lastPlace);
    });
    m_lessonWindow->addAction(actions.quit);
    connect(m_lessonWindow, &LessonWindow::openRequested, actions.open, &QAction::trigger);
    connect(m_lessonWindow, &LessonWindow::showOnBoardRequested, this, &LessonController::showOnBoard);
    connect(m_lessonWindow, &LessonWindow::presentRequested, this,
            [this](std::optional<LessonPlace> place) { present(m_workspace.lesson.lesson(), place); });
    connect(&m_recovering, &Job::failed, this,
            [this](const QString& message) { Questions::showProblem(m_window, message); });
    connect(&m_lessonWindow->saving(), &SaveController::reported, this, &LessonController::reported);
    connect(&workspace.player, &RunPlayer::changed, this, &LessonController::refresh);
    connect(&workspace.file, &Savable::fileStatusChanged, this, &LessonController::refresh);
    connect(&workspace.lesson, &Savable::fileStatusChanged, this, &LessonController::refresh);
    keepTranslated(this, &LessonController::refresh);
}

bool LessonController::isSaveTarget() const
{
    const bool boardIsOwnDocument = m_workspace.file.hasUnsavedWork() || !m_workspace.file.filePath().isEmpty();
    return m_workspace.lesson.hasUnsavedWork() || (!m_workspace.lesson.lesson().parts.empty() && !boardIsOwnDocument);
}

void LessonController::adopt(const Lesson& lesson, const QString& path, const FileStamp& stamp)
{
    m_lessonWindow->saving().maybeSave([=, this] {
        m_workspace.lesson.open(lesson, path);
        m_lessonWindow->saving().noteOpened(path, stamp);
        m_lessonWindow->bringUp();
    });
}

void LessonController::offerRecovery(RecoveryCopy& recovery)
{
    const auto open = [this](const RecoveryCopy::Abandoned& copy, const SaveController::Callback& recovered) {
        m_recovering.start(
            [path = copy.path](const Monitor& monitor) {
                return LessonFile::open(readForOpening(InputFile(path), monitor), path, monitor);
            },
            this,
            [=, this](const Lesson& lesson) {
                m_lessonWindow->saving().maybeSave([=, this] {
                    m_workspace.lesson.recover(lesson, copy.originalPath);
                    m_lessonWindow->bringUp();
                    recovered();
                });
            });
    };
    m_lessonWindow->saving().offerRecovery(
        recovery, tr("Knight's Tour ended last time before your lesson was saved. Open the recovery copy?"), open);
}

/// Says whether the step on the board can be added to a lesson. It must be in a single search, up to its first tour.
bool LessonController::canAddStop() const
{
    const RunPlayer& player = m_workspace.player;
    const bool isPastFirstTour = player.frame().toursFound > (player.frame().hasTour ? 1 : 0);
    const auto* solving = std::get_if<Solving>(&m_workspace.document.state().content);
    return solving && !solving->tour && player.path() && !player.isRace() && !isPastFirstTour;
}

StopDisplay LessonController::currentDisplay() const
{
    using enum StopDisplay::Item;
    const Settings& settings = m_workspace.settings;
    StopDisplay display{m_panels.visiblePanels()};
    if (m_workspace.player.isSearch() && (settings.scores.get() || display.shows(Why)))
        display.items.insert(Scores);
    if (m_workspace.forecast.currentMistake())
        display.items.insert(Mistake);
    if (settings.heat.get())
        display.items.insert(Heat);
    display.form = m_workspace.stepper.form();
    display.language = settings.codeIsCpp.get() ? CodeLanguage::Cpp : CodeLanguage::Pseudocode;
    display.line = m_workspace.stepper.index();
    const auto tree = m_workspace.player.frame().tree;
    for (const TreeNode& node : tree ? *tree : SearchTree()) {
        if (node.kind == TreeNode::Kind::Open && node.hasChildren())
            display.openBranches.insert(node.arrival);
    }
    return display;
}

void LessonController::addStop()
{
    if (!canAddStop())
        return;
    LessonDocument& document = m_workspace.lesson;
    const Request request = m_workspace.document.state().runRequest();
    const auto part = document.partWith(request);
    const LessonDocument::Entry entry{part ? document.lesson().parts[*part].title : QString(),
                                      {.step = m_workspace.player.frame().clock(), .display = currentDisplay()}};
    try {
        // Try adding the step to a copy of the lesson, so that the user learns of any error before typing the notes.
        document.withStop(request, part, entry);
    } catch (const Failure& failure) {
        Questions::showProblem(m_window, failure.message());
        return;
    }
    auto* dialog =
        new StopDialog(part ? StopDialog::Purpose::AddToPart : StopDialog::Purpose::BeginPart, entry, m_window);
    // The dialog blocks every window, so that the lesson window cannot change the lesson while the dialog is open.
    dialog->setWindowModality(Qt::ApplicationModal);
    connect(dialog, &QDialog::accepted, this, [=, this, &document] {
        const bool hasRoomForPart = document.lesson().parts.size() < Lesson::maxParts;
        document.addStop(request, dialog->beginsPart() && hasRoomForPart ? std::nullopt : part, dialog->entry());
        const LessonPlace added = document.lastEdited().value();
        emit reported(
            tr("Added as stop %1 of part %2. Ctrl+S saves the lesson. To see it, choose Lesson > Edit the Lesson.")
                .arg(*added.stop + 1)
                .arg(added.part + 1));
    });
    dialog->show();
}

void LessonController::showOnBoard(LessonPlace place)
{
    const LessonPart& part = m_workspace.lesson.lesson().parts[place.part];
    m_workspace.editor.replace(ReplaceDocument::Source::Example,
                               {part.documentState(), {part.stops[place.stop.value_or(0)].step}}, [this] {
                                   m_lessonWindow->hide();
                                   m_window->activateWindow();
                               });
}

void LessonController::present(const Lesson& lesson, std::optional<LessonPlace> place)
{
    m_workspace.player.hold();
    auto* view = new PresentationView(lesson, m_workspace.settings, m_window);
    Presentation& presentation = view->presentation();
    if (place || lesson == m_lastPresented)
        presentation.goTo(place.value_or(m_lastPlace));
    if (!place)
        presentation.showContents();
    connect(view, &QDialog::finished, this, [this, &presentation] {
        presentation.showContents();
        m_lastPresented = presentation.lesson();
        m_lastPlace = presentation.slide().place;
    });
    view->start();
}

void LessonController::refresh()
{
    m_actions.addStop->setEnabled(canAddStop());
    m_actions.save->setText(isSaveTarget() ? tr("&Save Lesson") : tr("&Save Board"));
}

} // namespace kt
