#include "app/features/tree/live_tree.h"

#include "app/core/wording/cost_text.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/retranslation.h"
#include "app/core/wording/words.h"
#include "app/features/tree/tree_painter.h"
#include "app/views/widgets/refresher.h"
#include "solver/analysis/tree_builder.h"

namespace kt {

LiveTree::LiveTree(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, QObject* parent)
    : QObject(parent), m_player(player), m_forecast(forecast), m_quiz(quiz)
{
    connect(&player, &RunPlayer::runReplaced, this, [this] { m_layout.reset(); });
    refreshOnChange(this, &LiveTree::refresh, player, forecast, quiz);
    want(true);
    // The layout is redone when the text changes, because its widths depend on the names of the squares.
    keepTranslated(this, &LiveTree::refresh);
}

LiveTree::~LiveTree()
{
    want(false);
}

void LiveTree::want(bool wanted)
{
    FrameExtras extras = m_player.extras();
    extras.tree = wanted;
    extras.openBranches.clear();
    m_player.setExtras(extras);
}

void LiveTree::refresh()
{
    m_layout.reset();
    if (const auto shared = m_forecast.markedTree()) {
        // The untried moves would reveal a quiz's answer. They are the last nodes, so erasing them shifts no index.
        if (m_quiz.isOn())
            std::erase_if(*shared, [](const TreeNode& node) { return node.kind == TreeNode::Kind::Untried; });
        m_layout = TreePainter::layOut(shared, board().size(), TreeLayout::Medium::View);
    }
    emit changed();
}

QString LiveTree::placeholderText() const
{
    if (m_player.isSearch() && board().size().area() > TreeBuilder::maxSquares)
        return tr("The tree is shown for boards of up to %1 squares.").arg(Words::number(TreeBuilder::maxSquares));
    return m_player.isSearch() ? QString() : tr("A search's tree will be shown here.");
}

std::optional<int> LiveTree::nodeArrivingAt(StepCount arrival) const
{
    if (!m_layout || arrival == 0)
        return std::nullopt;
    const SearchTree& tree = m_layout->tree();
    const auto node = std::ranges::find(tree, arrival, &TreeNode::arrival);
    return node == tree.end() ? std::nullopt : std::optional(static_cast<int>(node - tree.begin()));
}

std::vector<int> LiveTree::branchesOf(int node) const
{
    std::vector<int> branches;
    for (int index = node + 1; index < std::ssize(m_layout->tree()); ++index) {
        if (nodeAt(index).parent == node && nodeAt(index).isBranch())
            branches.push_back(index);
    }
    return branches;
}

std::vector<Square> LiveTree::squaresTo(int node) const
{
    std::vector<Square> squares;
    for (; node > 0; node = nodeAt(node).parent) {
        squares.push_back(nodeAt(node).square);
        if (nodeAt(node).kind == TreeNode::Kind::OnPath)
            break;
    }
    std::ranges::reverse(squares);
    return squares;
}

QString LiveTree::describe(int node) const
{
    const TreeNode& own = nodeAt(node);
    const QString move = Words::move(own.move);
    const QString square = Words::square(own.square, board().size());
    if (own.kind == TreeNode::Kind::Untried)
        return tr("%2 has not been tried yet as move %1.").arg(move, square);
    QString text = tr("Move %1, to %2, at step %3.").arg(move, square, Words::number(own.arrival));
    if (own.isBranch())
        text = Words::sentences(text, tr("Its branch took %1.").arg(CostText::backtracks(own.cost)));
    if (own.holdsTour)
        text = Words::sentences(text, tr("It contains a tour."));
    return Words::sentences(text, own.isMistake
                                      ? tr("No %1 can follow it.").arg(Outcomes::kindOfTour(m_player.request().puzzle))
                                      : QString());
}

void LiveTree::goTo(int node)
{
    if (nodeAt(node).arrival > 0)
        m_player.seek(Goal::step(nodeAt(node).arrival));
}

void LiveTree::setOpen(int node, bool open)
{
    m_player.setBranchOpen(nodeAt(node), open);
}

bool LiveTree::canOpenAll() const
{
    const auto isClosed = [](const TreeNode& node) {
        return node.kind == TreeNode::Kind::Closed && node.hasChildren();
    };
    return m_layout && m_player.frame().tally.steps() <= maxStepsToOpen &&
           std::ranges::any_of(m_layout->tree(), isClosed);
}

/// Expands every branch, even future ones. A branch is identified by the step that enters it, so all steps are listed.
void LiveTree::openAll()
{
    FrameExtras extras = m_player.extras();
    for (StepCount arrival = 1; arrival <= maxStepsToOpen; ++arrival)
        extras.openBranches.insert(arrival);
    m_player.setExtras(extras);
}

} // namespace kt
