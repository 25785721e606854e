#pragma once

#include "app/core/export/picture.h"
#include "app/core/render/legend.h"
#include "app/features/code/line_steps.h"
#include "app/features/code/stack_rows.h"
#include "app/features/lessons/scene.h"
#include "app/features/rules/candidate_rows.h"
#include "app/features/tree/fitted_tree.h"

namespace kt {

/// Works out what a lesson shows on the board and in the panels at one step, for both pictures and web pages. While a
/// question waits for its answer, it leaves out everything that would reveal the answer.
class SceneContent {
    Q_DECLARE_TR_FUNCTIONS(SceneContent)

public:
    using Item = StopDisplay::Item;

    explicit SceneContent(Scene scene);

    static QString nameOf(Item item);

    const Scene& scene() const { return m_scene; }
    const BoardSnapshot& snapshot() const { return m_snapshot; }
    /// Says whether a panel is shown. Panels describe a search, so a tour that was built without searching has none.
    bool hasPanel(Item item) const { return m_scene.request.searchRules() && m_scene.display.shows(item); }

    /// Returns the step number and the count of backtracks as text. It is empty while a question waits for its answer.
    QString tally() const;
    /// Describes the board in words, for a screen reader.
    QString describeBoard() const;

    Listing listing() const;
    const LineStep& runningLine() const { return m_running.line; }
    StackRows stack() const { return {m_running.stack, m_snapshot.board, m_scene.hidesAnswer}; }
    /// Says why the search takes its next step.
    QString reason() const;
    CandidateRows candidates() const;
    /// Returns the search tree, or nothing until the run has sent one.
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
