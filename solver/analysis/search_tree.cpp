#include "solver/analysis/search_tree.h"

#include <algorithm>
#include <set>
#include <utility>

namespace kt {

SearchTree treeOf(const Explanation& explanation)
{
    SearchTree tree(1);
    int top = 0;
    const auto extendPath = [&](MoveNumber move) {
        for (MoveNumber next = tree[top].move + 1; next <= move; ++next) {
            tree.push_back({TreeNode::Kind::OnPath, top, next, explanation.tour->squareAt(next)});
            top = static_cast<int>(tree.size()) - 1;
        }
    };
    for (const Branch& branch : explanation.branches) {
        extendPath(branch.move - 1);
        tree.push_back({TreeNode::Kind::Closed, top, branch.move, branch.square, 0, branch.cost});
    }
    if (explanation.tour && !explanation.total.isLowerBound)
        extendPath(explanation.tour->length());
    markMistakes(tree, explanation);
    return tree;
}

void markMistakes(SearchTree& tree, const Explanation& explanation)
{
    if (!explanation.tour || explanation.branches.empty())
        return;
    std::vector<bool> isOnTour(tree.size(), true);
    bool isFirst = true;
    for (std::size_t index = 1; index < tree.size(); ++index) {
        TreeNode& node = tree[index];
        isOnTour[index] = isOnTour[node.parent] && explanation.tour->numberAt(node.square) == node.move;
        if (isOnTour[index] || !isOnTour[node.parent] || node.kind == TreeNode::Kind::Untried)
            continue;
        // The explanation lists only the failing moves before the first tour, so later ones are not marked.
        const bool isInExplanation = std::ranges::any_of(explanation.branches, [&](const Branch& branch) {
            return branch.move == node.move && branch.square == node.square;
        });
        node.isMistake = isInExplanation && (std::exchange(isFirst, false) || node.kind == TreeNode::Kind::OnPath);
    }
}

AbridgedTree abridged(const SearchTree& tree, int maxBranches, MoveNumber maxWholePath)
{
    using Kind = TreeNode::Kind;
    std::vector<int> branches;
    int end = 0;
    for (int index = 1; index < std::ssize(tree); ++index) {
        end = tree[index].kind == Kind::OnPath ? index : end;
        if (tree[index].isBranch() && tree[tree[index].parent].kind == Kind::OnPath)
            branches.push_back(index);
    }
    AbridgedTree result{{tree.front()}, std::max(0, static_cast<int>(branches.size()) - maxBranches)};
    if (result.branchesLeftOut > 0) {
        std::stable_sort(branches.begin() + 1, branches.end(),
                         [&](int one, int other) { return tree[one].cost.backtracks > tree[other].cost.backtracks; });
        branches.resize(maxBranches);
    }

    std::vector<bool> isKept(tree.size());
    std::set<MoveNumber> moves{1, tree[end].move};
    for (const int branch : branches) {
        isKept[branch] = true;
        moves.insert({tree[branch].move - 1, tree[branch].move});
    }
    // For each node, its index in the result, or else the index of its nearest ancestor that is kept.
    std::vector<int> placeOf(tree.size());
    for (int index = 1; index < std::ssize(tree); ++index) {
        TreeNode node = tree[index];
        // A single move between two kept moves is kept too, because a gap would take as much room in the picture.
        const bool fillsGap = moves.contains(node.move - 1) && moves.contains(node.move + 1);
        if (node.kind == Kind::OnPath)
            isKept[index] = moves.contains(node.move) || fillsGap || node.isMistake || tree[end].move <= maxWholePath;
        else if (tree[node.parent].kind == Kind::Open)
            isKept[index] = isKept[node.parent];
        node.parent = placeOf[node.parent];
        placeOf[index] = isKept[index] ? static_cast<int>(result.nodes.size()) : node.parent;
        if (isKept[index])
            result.nodes.push_back(node);
    }
    return result;
}

} // namespace kt
