#include "app/window/run_commands.h"

#include "app/dialogs/prompt.h"
#include "app/widgets/icons.h"

#include <QWidget>

namespace kt {

using Direction = Playback::Direction;

RunCommands::RunCommands(Workbench& bench, const Actions& actions, QWidget* window)
    : QObject(window), m_bench(bench), m_actions(actions), m_window(window)
{
    connectTransport();
    connectEditing();
    connect(&bench.session.undoStack(), &QUndoStack::indexChanged, this, &RunCommands::refresh);
    bench.watch(this, &RunCommands::refresh);
}

void RunCommands::connectTransport()
{
    Playback& playback = m_bench.playback();
    Session& session = m_bench.session;
    const auto changeSpeed = [this](int by) {
        m_bench.preferences.set(&Choices::speed, Speed(m_bench.preferences->speed.notch() + by));
    };
    on(m_actions.play, &RunCommands::playOrPause);
    on(m_actions.playBackwards,
       [&] { playback.direction() == Direction::Backwards ? playback.pause() : playback.play(Direction::Backwards); });
    on(m_actions.stepForward, [&] { playback.step(Direction::Forwards); });
    on(m_actions.stepBack, [&] { playback.step(Direction::Backwards); });
    on(m_actions.restart, [&] { session.restart(); });
    on(m_actions.skipToEnd, [&] { playback.seek(Goal::end()); });
    on(m_actions.faster, [=] { changeSpeed(1); });
    on(m_actions.slower, [=] { changeSpeed(-1); });
    on(m_actions.nextDeadEnd, [&] { playback.seek({Goal::Kind::NextDeadEnd}); });
    on(m_actions.previousDeadEnd, [&] { playback.seek({Goal::Kind::PreviousDeadEnd}); });
    on(m_actions.goToStep, &RunCommands::askForStep);
    on(m_actions.randomStart, [&] { session.startAtRandom(); });
    on(m_actions.nextTour, &RunCommands::nextTour);
    on(m_actions.searchAnyway, [&] { session.searchAnyway(); });
    on(m_actions.startInCorner, [&] { session.startAt({}); });
    on(m_actions.useAuto, [&] {
        Strategy strategy = session.request().strategy;
        strategy.heuristic = Heuristic::Auto;
        session.setStrategy(strategy);
    });
    on(m_actions.stop, [&, this] {
        m_bench.handiwork.cancelFinishing();
        playback.isPreparing() ? session.clearPath() : playback.pause();
    });
}

void RunCommands::connectEditing()
{
    Session& session = m_bench.session;
    Handiwork& handiwork = m_bench.handiwork;
    on(m_actions.undo, [&] { session.undoStack().undo(); });
    on(m_actions.redo, [&] { session.undoStack().redo(); });
    on(m_actions.searchTool, [&] { session.setTool(Tool::Search); });
    on(m_actions.handTool, [&] { session.setTool(Tool::Hand); });
    on(m_actions.blockTool, [&] { session.setTool(Tool::Block); });
    on(m_actions.hint, [&] { handiwork.showHint(); });
    on(m_actions.finish, [&] { handiwork.finishPath(); });
    on(m_actions.clear, [&] { session.clearPath(); });
    on(m_actions.freeAll, [&] { handiwork.freeAll(); });
}

void RunCommands::playOrPause()
{
    Playback& playback = m_bench.playback();
    if (playback.isMoving())
        playback.pause();
    else if (playback.hasRun())
        playback.play();
    else
        m_bench.session.startAt(m_bench.session.request().start);
}

void RunCommands::nextTour()
{
    if (m_bench.playback().isSearch()) {
        m_bench.playback().findNextTour();
        return;
    }
    // Auto has no search to go on with; its next tour is that of the next seed.
    Strategy strategy = m_bench.session.request().strategy;
    strategy.seed = Seed{(static_cast<std::uint64_t>(strategy.seed) + 1) % largestSeed};
    m_bench.session.setStrategy(strategy);
    m_bench.playback().seek(Goal::end());
}

void RunCommands::askForStep()
{
    prompt(m_window, tr("Go to Step"), tr("The number of a step (advances and backtracks both count):"),
           [this](const QString& text) {
               const auto step = parseNumber(text);
               if (!step || *step < 0)
                   return tr("Enter a whole number, 0 or more.");
               m_bench.playback().seek(Goal::step(*step));
               return QString();
           });
}

void RunCommands::refresh()
{
    const Session& session = m_bench.session;
    const Playback& playback = session.playback();
    const Frame& frame = playback.frame();
    const bool canGoOn = playback.hasRun() && !frame.isAtEnd;
    const bool canGoBack = frame.tally.steps() > 0;
    if (m_showsPause != playback.isMoving()) {
        m_showsPause = playback.isMoving();
        m_actions.play->setText(playback.isMoving() ? tr("&Pause") : tr("&Play"));
        m_actions.play->setIcon(iconOf(playback.isMoving() ? Glyph::Pause : Glyph::Play));
    }
    m_actions.playBackwards->setEnabled(canGoBack);
    m_actions.stepBack->setEnabled(canGoBack);
    m_actions.stepForward->setEnabled(canGoOn);
    m_actions.skipToEnd->setEnabled(canGoOn);
    m_actions.restart->setEnabled(playback.hasRun());
    m_actions.goToStep->setEnabled(playback.hasRun());
    m_actions.nextDeadEnd->setEnabled(playback.isSearch() && canGoOn);
    m_actions.previousDeadEnd->setEnabled(frame.tally.backtracks > 0);
    m_actions.nextTour->setEnabled(frame.hasTour && session.document().isSearch());

    m_actions.undo->setEnabled(m_bench.session.undoStack().canUndo());
    m_actions.redo->setEnabled(m_bench.session.undoStack().canRedo());
    m_actions.searchTool->setChecked(session.tool() == Tool::Search);
    m_actions.handTool->setChecked(session.tool() == Tool::Hand);
    m_actions.blockTool->setChecked(session.tool() == Tool::Block);
    m_actions.hint->setEnabled(session.tool() == Tool::Hand && m_bench.handiwork.hasUnfinishedPath());
    m_actions.finish->setEnabled(m_bench.handiwork.hasUnfinishedPath());
    m_actions.clear->setEnabled(session.document().showing != Document::Showing::Board);
    m_actions.freeAll->setEnabled(session.board().hasBlocked());
}

} // namespace kt
