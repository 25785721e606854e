#include "app/window/controllers/run_controller.h"

#include "app/core/wording/retranslation.h"
#include "app/views/dialogs/prompt.h"
#include "app/views/widgets/icons.h"

#include <QWidget>

namespace kt {

using Direction = RunPlayer::Direction;

RunController::RunController(const TourDocument& document, RunPlayer& player, BoardEditor& editor,
                             NextTourFinder& nextTours, Settings& settings, const Actions& actions, QWidget* window)
    : QObject(window), m_document(document), m_player(player), m_editor(editor), m_nextTours(nextTours),
      m_actions(actions), m_window(window)
{
    connectTransport(settings);
    connectStarting();
    connect(&player, &RunPlayer::changed, this, &RunController::refresh);
    keepTranslated(this, &RunController::refresh);
}

void RunController::connectTransport(Settings& settings)
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(m_actions.play, &RunController::playOrPause);
    on(m_actions.playBackwards, [this] {
        m_player.direction() == Direction::Backwards ? m_player.pause() : m_player.play(Direction::Backwards);
    });
    on(m_actions.stepForward, [this] { m_player.step(Direction::Forwards); });
    on(m_actions.stepBack, [this] { m_player.step(Direction::Backwards); });
    on(m_actions.skipToEnd, [this] { m_player.seek(Goal::end()); });
    on(m_actions.faster, [this, &settings] { settings.chooseSpeed(Speed(m_player.speed().notch() + 1)); });
    on(m_actions.slower, [this, &settings] { settings.chooseSpeed(Speed(m_player.speed().notch() - 1)); });
    on(m_actions.nextDeadEnd, [this] { m_player.seek({Goal::Kind::NextDeadEnd}); });
    on(m_actions.previousDeadEnd, [this] { m_player.seek({Goal::Kind::PreviousDeadEnd}); });
    on(m_actions.goToStep, &RunController::askForStep);
    on(m_actions.goToDivergence, [this] { m_player.seek(Goal::step(m_player.frame().divergence->step)); });
    on(m_actions.stop, &RunController::stop);
}

void RunController::connectStarting()
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(m_actions.restart, &RunController::restart);
    on(m_actions.nextTour, &RunController::nextTour);
    on(m_actions.randomStart, [this] { m_editor.startAtRandom(); });
    on(m_actions.searchAnyway, [this] { m_editor.searchAnyway(); });
    on(m_actions.allowBacktracking, [this] { m_editor.allowBacktracking(); });
    on(m_actions.startInCorner, [this] { m_editor.startAt({}); });
    on(m_actions.useAuto, [this] { m_editor.useAuto(); });
}

void RunController::playOrPause()
{
    if (m_player.isMoving())
        m_player.pause();
    else if (m_player.hasRun())
        m_player.play();
    else
        m_editor.startAgain();
}

/// Goes back to the first step. Paused playback stays paused, and a search keeps any moves that the user has forced.
void RunController::restart()
{
    const bool wasPlaying = m_player.direction() != Direction::Paused;
    const auto* solving = std::get_if<Solving>(&m_document.state().content);
    if (solving && solving->whatIfs.empty() && !solving->tour)
        m_editor.startAgain();
    else
        m_player.seek(Goal::step(1));
    if (wasPlaying)
        m_player.play();
    else if (m_player.direction() != Direction::Paused)
        m_player.hold();
}

void RunController::stop()
{
    if (m_player.isPreparing())
        m_editor.clearPath();
    else
        m_player.pause();
}

void RunController::nextTour()
{
    m_player.isSearch() ? m_player.findNextTour() : m_nextTours.showNext();
}

void RunController::askForStep()
{
    prompt(m_window, tr("Go to Step"), tr("The number of a step (advances and backtracks both count):"),
           [this](const QString& text) {
               const auto step = parseNumber(text);
               if (!step || *step < 0)
                   return tr("Enter a whole number, 0 or more.");
               m_player.seek(Goal::step(*step));
               return QString();
           });
}

void RunController::refresh()
{
    const Frame& frame = m_player.frame();
    const bool canGoOn = m_player.hasRun() && !frame.isAtEnd;
    const bool canGoBack = frame.clock() > 0;
    m_actions.play->setText(m_player.isMoving() ? tr("&Pause") : tr("&Play"));
    if (std::exchange(m_showsPause, m_player.isMoving()) != m_player.isMoving())
        m_actions.play->setIcon(iconOf(m_player.isMoving() ? Glyph::Pause : Glyph::Play));
    m_actions.playBackwards->setEnabled(canGoBack);
    m_actions.stepBack->setEnabled(canGoBack);
    m_actions.stepForward->setEnabled(canGoOn);
    m_actions.skipToEnd->setEnabled(canGoOn);
    m_actions.restart->setEnabled(m_player.hasRun());
    m_actions.goToStep->setEnabled(m_player.hasRun());
    const bool hasDeadEnds = m_player.isSingleSearch() || m_player.isLog();
    m_actions.nextDeadEnd->setEnabled(hasDeadEnds && canGoOn);
    m_actions.previousDeadEnd->setEnabled(hasDeadEnds && frame.tally.backtracks > 0);
    m_actions.nextTour->setEnabled(frame.hasTour && !m_player.isRace() && !m_player.isWalk() &&
                                   m_document.state().holds<Solving>());
    m_actions.allowBacktracking->setEnabled(frame.isStuck && m_player.isSingleSearch());
    m_actions.goToDivergence->setEnabled(frame.divergence.has_value());
    // A search that was just opened is replayed up to its saved step. The steps on the way must not be exported.
    for (QAction* action : {m_actions.copyGrid, m_actions.copyPicture, m_actions.exportPicture})
        action->setEnabled(!m_player.restoringProgress());
}

} // namespace kt
