#include "solver/analysis/tree_builder.h"

#include <cmath>

namespace kt {

namespace {

void addUntried(SearchTree& tree, const std::vector<StackLevel>& deepestFirst)
{
    const int reached = static_cast<int>(tree.size());
    for (int index = 1; index < reached; ++index) {
        if (tree[index].kind != TreeNode::Kind::OnPath)
            continue;
        const StackLevel& level = deepestFirst[deepestFirst.size() - tree[index].move];
        for (int place = level.triedCount + (level.hasCurrent ? 1 : 0); place < level.candidateCount; ++place)
            tree.push_back(
                {TreeNode::Kind::Untried, index, level.number + 1, level.square + offsetOf(level.moves[place])});
    }
}

} // namespace

TreeBuilder::TreeBuilder(const PathProblem& problem, const SearchRules& rules)
    : m_replay(problem, rules), m_beginning(m_replay.bookmark())
{
}

TreeBuilder::BranchSize TreeBuilder::pass(const Timeline& timeline)
{
    if (const auto known = m_known.find(m_replay.steps()); known != m_known.end()) {
        m_replay.skipBranch(known->second.steps, known->second.tours);
        return known->second;
    }
    const BranchSize before{m_replay.steps(), m_replay.toursFound()};
    timeline.passBranch(m_replay);
    return {m_replay.steps() - before.steps, m_replay.toursFound() - before.tours};
}

SearchTree TreeBuilder::build(Timeline& timeline, const std::set<StepCount>& open)
{
    using Kind = TreeNode::Kind;
    const Search& live = timeline.search();
    const std::vector<StackLevel> stack = timeline.stack(live.depth());

    SearchTree tree(1);
    std::map<StepCount, BranchSize> passed;
    int at = 0;
    const auto leave = [&] {
        TreeNode& node = tree[at];
        node.cost = Cost::exactly((m_replay.steps() - node.arrival + 1) / 2);
        at = node.parent;
        tree[at].holdsTour = tree[at].kind == Kind::Open && (tree[at].holdsTour || node.holdsTour);
    };

    for (m_replay.restore(m_beginning); m_replay.steps() < live.steps();) {
        const bool isFirstTry = m_replay.justArrived();
        const Step step = m_replay.step();
        if (!step.advances()) {
            leave();
            continue;
        }
        TreeNode node{Kind::Closed, at, m_replay.depth(), step.square, m_replay.steps()};
        const bool isForced = isFirstTry && step.cause == Step::Cause::OnlyMove;
        if (tree[at].kind == Kind::OnPath && node.move <= live.depth() &&
            stack[live.depth() - node.move].square == node.square)
            node.kind = Kind::OnPath;
        else if (open.contains(node.arrival) || (tree[at].kind == Kind::Open && isForced))
            node.kind = Kind::Open;
        node.holdsTour = node.isBranch() && m_replay.hasTour();
        at = static_cast<int>(tree.size());
        tree.push_back(node);
        if (node.kind == Kind::Closed) {
            const BranchSize passage = passed[node.arrival] = pass(timeline);
            tree[at].holdsTour = node.holdsTour || passage.tours > 0;
            leave();
        }
    }
    m_known = std::move(passed);
    addUntried(tree, stack);
    return tree;
}

void addCosts(std::vector<StackLevel>& stack, const SearchTree& tree)
{
    for (StackLevel& level : stack)
        level.backtracks = 0;
    for (const TreeNode& node : tree) {
        if (node.isBranch() && node.move > 1 && tree[node.parent].kind == TreeNode::Kind::OnPath)
            *stack[stack.front().number - tree[node.parent].move].backtracks += std::llround(node.cost.backtracks);
    }
}

} // namespace kt
