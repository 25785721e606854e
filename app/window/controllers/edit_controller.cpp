#include "app/window/controllers/edit_controller.h"

#include "app/core/wording/retranslation.h"

namespace kt {

EditController::EditController(TourDocument& document, RunPlayer& player, BoardEditor& editor, HintAdvisor& advisor,
                               const Actions& actions, QObject* parent)
    : QObject(parent), m_document(document), m_advisor(advisor), m_actions(actions)
{
    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(actions.undo, [&] { document.undo(); });
    on(actions.leaveExample, [&] { document.undo(); });
    on(actions.redo, [&] { document.redo(); });
    on(actions.searchTool, [&] { editor.setTool(Tool::Search); });
    on(actions.handTool, [&] { editor.setTool(Tool::Hand); });
    on(actions.blockTool, [&] { editor.setTool(Tool::Block); });
    on(actions.clear, [&] { editor.clearPath(); });
    on(actions.freeAll, [&] { editor.freeAll(); });
    on(actions.noSymmetry, [&] { editor.setSymmetry(Symmetry::None); });
    on(actions.halfTurn, [&] { editor.setSymmetry(Symmetry::HalfTurn); });
    on(actions.quarterTurn, [&] { editor.setSymmetry(Symmetry::QuarterTurn); });
    on(actions.clearConditions, [&] { editor.clearConditions(); });
    on(actions.showAnswer, [&] { editor.showAnswer(); });
    on(actions.newGame, [&] { editor.clearPath(); });
    on(actions.hint, [&] { advisor.askForHint(); });
    on(actions.stop, [&] { advisor.cancelFinishing(); });
    on(actions.finish, [&] {
        player.pause();
        advisor.tryToFinish();
    });

    connect(&document.history(), &QUndoStack::indexChanged, this, &EditController::showHistory);
    connect(&player, &RunPlayer::changed, this, &EditController::refresh);
    keepTranslated(this, &EditController::showHistory);
    refresh();
}

void EditController::showHistory()
{
    const QUndoStack& history = m_document.history();
    const auto translated = [](const QString& name) { return DocumentCommand::tr(name.toUtf8().constData()); };
    m_actions.undo->setEnabled(history.canUndo());
    m_actions.redo->setEnabled(history.canRedo());
    m_actions.undo->setText(history.canUndo() ? tr("&Undo: %1").arg(translated(history.undoText())) : tr("&Undo"));
    m_actions.redo->setText(history.canRedo() ? tr("&Redo: %1").arg(translated(history.redoText())) : tr("&Redo"));
}

void EditController::refresh()
{
    const Tool tool = m_document.tool();
    m_actions.searchTool->setChecked(tool == Tool::Search);
    m_actions.handTool->setChecked(tool == Tool::Hand);
    m_actions.blockTool->setChecked(tool == Tool::Block);
    m_actions.hint->setEnabled(tool == Tool::Hand && m_advisor.hasUnfinishedPath());
    m_actions.finish->setEnabled(m_advisor.hasUnfinishedPath());
    m_actions.clear->setEnabled(!m_document.state().holds<EmptyBoard>());
    const Symmetry symmetry = m_document.puzzle().conditions.symmetry;
    m_actions.noSymmetry->setChecked(symmetry == Symmetry::None);
    m_actions.halfTurn->setChecked(symmetry == Symmetry::HalfTurn);
    m_actions.quarterTurn->setChecked(symmetry == Symmetry::QuarterTurn);
    m_actions.clearConditions->setEnabled(m_document.puzzle().conditions.any());
    m_actions.freeAll->setEnabled(m_document.board().hasBlocked());
}

} // namespace kt
