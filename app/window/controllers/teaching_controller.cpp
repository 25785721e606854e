#include "app/window/controllers/teaching_controller.h"

#include <QWidget>

namespace kt {

TeachingController::TeachingController(Workspace& workspace, const Actions& actions, QWidget* window)
    : QObject(window), m_workspace(workspace), m_actions(actions)
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    // A mistake is a move that leads to no tour. No backtrack precedes the first one, so its move number is its step.
    on(actions.firstMistake, [this] { m_workspace.player.seek(Goal::step(firstMistake().value())); });
    on(actions.skipBranch, &TeachingController::skipBranch);
    on(actions.clearWhatIfs, [&workspace] { workspace.whatIfs.clear(); });
    on(actions.quiz, [&workspace] { workspace.quiz.setOn(!workspace.quiz.isOn()); });
    for (QAction* action : {actions.stepByLine, actions.stepBackByLine}) {
        on(action, [&workspace, isBack = action == actions.stepBackByLine] {
            workspace.settings.usesLessonLayout.set(true);
            workspace.stepper.step(isBack ? RunPlayer::Direction::Backwards : RunPlayer::Direction::Forwards);
        });
    }

    connect(&workspace.player, &RunPlayer::changed, this, &TeachingController::refresh);
    connect(&workspace.forecast, &SearchForecast::changed, this, &TeachingController::refresh);
    connect(&workspace.diagnoser, &Diagnoser::changed, this, &TeachingController::refresh);
    connect(&workspace.stepper, &LineStepper::changed, this, &TeachingController::refresh);
    connect(&workspace.quiz, &Quiz::changed, this, &TeachingController::refresh);
    refresh();
}

void TeachingController::activate(Square square)
{
    // A click forces the search's next move only while the possible moves are marked. Otherwise it starts a new search.
    const Settings& settings = m_workspace.settings;
    const bool showsCandidates = settings.scores.get() || settings.usesLessonLayout.get();
    if (m_workspace.quiz.isAsking())
        m_workspace.quiz.answer(square);
    else if (showsCandidates && m_workspace.whatIfs.canTry(square))
        m_workspace.whatIfs.tryNext(square);
    else
        m_workspace.editor.activate(square);
}

/// The search has made a move that leads to no tour. This jumps to the step that takes the move back. If that step is
/// not known, the search is forced to make a move that does lead to a tour instead.
void TeachingController::skipBranch()
{
    const SearchForecast& forecast = m_workspace.forecast;
    const MoveNumber move = forecast.currentMistake()->move;
    if (const auto step = forecast.stepAfterMistake())
        m_workspace.player.seek(Goal::step(*step));
    else
        m_workspace.whatIfs.replaceMove(move, forecast.explanation()->tour->squareAt(move));
}

std::optional<MoveNumber> TeachingController::firstMistake() const
{
    const Branch* forecast = m_workspace.forecast.firstMistake();
    return forecast ? forecast->move : m_workspace.diagnoser.firstMistake();
}

void TeachingController::refresh()
{
    const Workspace& parts = m_workspace;
    m_actions.firstMistake->setEnabled(firstMistake().has_value());
    m_actions.skipBranch->setEnabled(parts.forecast.currentMistake() && !parts.player.isWalk());
    m_actions.clearWhatIfs->setEnabled(!parts.player.request().whatIfs.empty());
    m_actions.stepByLine->setEnabled(parts.stepper.canStep(RunPlayer::Direction::Forwards) && !parts.quiz.isOn());
    m_actions.stepBackByLine->setEnabled(parts.stepper.canStep(RunPlayer::Direction::Backwards) && !parts.quiz.isOn());
    m_actions.exportTree->setEnabled(parts.player.frame().tree != nullptr);
    m_actions.quiz->setEnabled(parts.quiz.isPossible());
    m_actions.quiz->setChecked(parts.quiz.isOn());
}

} // namespace kt
