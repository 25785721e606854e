#pragma once

#include "app/core/export/picture.h"
#include "app/core/render/legend.h"
#include "app/features/code/line_steps.h"
#include "app/features/code/stack_rows.h"
#include "app/features/lessons/scene.h"
#include "app/features/rules/candidate_rows.h"
#include "app/features/tree/fitted_tree.h"

namespace kt {

/// What a scene shows on its board and in its panels, whether that is then painted or written as HTML. While a question
/// is open, it leaves out all that would give the answer away.
class SceneContent {
    Q_DECLARE_TR_FUNCTIONS(SceneContent)

public:
    using Item = StopDisplay::Item;

    explicit SceneContent(Scene scene);

    static QString nameOf(Item item);

    const Scene& scene() const { return m_scene; }
    const BoardSnapshot& snapshot() const { return m_snapshot; }
    /// A tour that Auto has built has no panels, since it has nothing to show in them.
    bool hasPanel(Item item) const { return m_scene.request.searchRules() && m_scene.display.shows(item); }

    /// The step and the backtracks. It is empty while a question is open.
    QString tally() const;
    /// For a reader who cannot see the board.
    QString describeBoard() const;

    Listing listing() const;
    const LineStep& runningLine() const { return m_running.line; }
    StackRows stack() const { return {m_running.stack, m_snapshot.board, m_scene.hidesChoice}; }
    /// Says why the search takes its next step.
    QString reason() const;
    CandidateRows candidates() const;
    /// There is none until the run has sent its tree.
    std::optional<SearchTree> tree() const;
    static QString branchesLeftOut(const FittedTree& tree);
    static QString rowsLeftOut(int count);

private:
    BoardSnapshot buildSnapshot() const;
    NextStep nextStep() const;

    Scene m_scene;
    RunningLine m_running;
    BoardSnapshot m_snapshot;
};

} // namespace kt
