#include "app/features/lessons/scene_content.h"

#include "app/core/wording/explanations.h"
#include "app/core/wording/words.h"
#include "app/features/code/cpp_listing.h"
#include "app/features/code/pseudocode.h"
#include "app/views/board/board_animator.h"

namespace kt {

SceneContent::SceneContent(Scene scene) : m_scene(std::move(scene)), m_running{.stack = m_scene.frame.stack}
{
    const StopDisplay& display = m_scene.display;
    if (display.shows(Item::Code) && m_scene.frame.lastStep && m_scene.isFollowable)
        m_running = LineSteps::at(display.line, m_scene.frame, *m_scene.path, m_scene.request, display.form);
    m_snapshot = buildSnapshot();
}

QString SceneContent::nameOf(Item item)
{
    switch (item) {
    case Item::Code: return tr("Code");
    case Item::Stack: return tr("Stack");
    case Item::Tree: return tr("Tree");
    case Item::Why: return tr("Why");
    case Item::Scores: return tr("Scores");
    case Item::Mistake: return tr("Mistake");
    case Item::Heat: return tr("Heat map");
    case Item::Colours: break;
    }
    return tr("Two colours");
}

NextStep SceneContent::nextStep() const
{
    NextStep next = m_scene.frame.nextStep;
    // The order of the possible moves would reveal which is chosen, so they are sorted by square to hide the answer.
    if (m_scene.hidesAnswer) {
        next.step.reset();
        std::ranges::sort(next.candidates, {}, &Candidate::square);
    }
    return next;
}

BoardSnapshot SceneContent::buildSnapshot() const
{
    const Frame& frame = m_scene.frame;
    const StopDisplay& display = m_scene.display;
    SnapshotBuilder builder(m_scene.request.puzzle, m_scene.path, frame);
    if (display.shows(Item::Heat))
        builder.addHeat();
    if (display.shows(Item::Colours))
        builder.addColours(m_scene.request.puzzle.startOrDefault());
    if (!m_scene.path)
        return builder.snapshot();
    const Explanation* forecast = display.shows(Item::Mistake) ? m_scene.forecast : nullptr;
    if (forecast)
        builder.addMistake(*forecast);
    if (m_scene.animator)
        m_scene.animator->addTo(builder);
    if (!m_scene.isFollowable || builder.snapshot().knightInFlight)
        return builder.snapshot();

    builder.addAbandonedMove(frame.lastStep);
    builder.addProbes(m_running.probes);
    if (!m_scene.hidesAnswer) {
        builder.addDeadEnd();
        builder.addPruning();
        const Branch* mistake = builder.snapshot().mistake ? forecast->branchOf(*m_scene.path) : nullptr;
        // Show why no tour can follow this move, unless the proof is TooFewLinks, which is too long for a slide.
        if (mistake && mistake->reason && mistake->reason->cause != Impossible::Cause::TooFewLinks &&
            mistake->move == frame.tally.depth())
            builder.addProof(*mistake->reason);
    }
    if (display.shows(Item::Scores) && m_running.probes.empty()) {
        // If no heuristic ranks the moves, a score is a position in the move order, which would reveal the answer.
        if (m_scene.hidesAnswer && Explanations::heading(frame.nextStep, 0).isEmpty())
            builder.addCandidates();
        else
            builder.addScores(nextStep());
    }
    return builder.snapshot();
}

QString SceneContent::tally() const
{
    return m_scene.hidesAnswer ? QString() : Words::tally(m_scene.frame.tally);
}

QString SceneContent::describeBoard() const
{
    const BoardSize size = m_snapshot.board.size();
    if (m_snapshot.length == 0)
        return tr("The empty %1 board").arg(Words::size(size));
    return tr("The %1 board after move %2, to %3")
        .arg(Words::size(size), Words::move(m_snapshot.length),
             Words::square(m_snapshot.tour->squareAt(m_snapshot.length), size));
}

Listing SceneContent::listing() const
{
    const StopDisplay& display = m_scene.display;
    return display.language == CodeLanguage::Cpp ? cppListing(m_scene.request, display.form)
                                                 : Pseudocode::of(m_scene.request, display.form);
}

QString SceneContent::reason() const
{
    return m_scene.frame.hasTour ? tr("The tour is complete.") : Explanations::of(nextStep(), m_snapshot.board.size());
}

CandidateRows SceneContent::candidates() const
{
    return {m_scene.frame.hasTour ? NextStep() : nextStep(), m_snapshot.board.size()};
}

std::optional<SearchTree> SceneContent::tree() const
{
    if (!m_scene.frame.tree)
        return std::nullopt;
    SearchTree tree = *m_scene.frame.tree;
    if (m_scene.forecast && m_scene.display.shows(Item::Mistake))
        markMistakes(tree, *m_scene.forecast);
    // The untried moves are listed best first, which would reveal the answer. They are the last nodes of the tree, so
    // erasing them changes no other node's index.
    if (m_scene.hidesAnswer)
        std::erase_if(tree, [](const TreeNode& node) { return node.kind == TreeNode::Kind::Untried; });
    return tree;
}

QString SceneContent::branchesLeftOut(const FittedTree& tree)
{
    return tree.branchesLeftOut() > 0 ? tr("%n smaller branch(es) not shown", nullptr, tree.branchesLeftOut())
                                      : QString();
}

QString SceneContent::rowsLeftOut(int count)
{
    return tr("and %1 more").arg(Words::number(count));
}

} // namespace kt
