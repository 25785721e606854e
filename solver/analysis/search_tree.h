#pragma once

#include "solver/analysis/explain.h"

#include <vector>

namespace kt {

/// One node of a search tree: a square that the search has placed, or has yet to try.
struct TreeNode {
    enum class Kind : std::uint8_t {
        /// A square on the current path, which forms the trunk of the tree.
        OnPath,
        /// A branch that was taken back and is shown collapsed, so the tree leaves out its children.
        Closed,
        /// A branch that was taken back and is shown expanded, so the tree includes its children.
        Open,
        Untried,
    };

    Kind kind = Kind::OnPath;
    /// The index of the parent in the SearchTree. A parent always comes before its children.
    int parent = 0;
    /// The move number. It exceeds the parent's by more than one if the path between them is left out.
    MoveNumber move = 0;
    Square square{};
    /// The step that put the knight on this square, or 0 if that is unknown. It also identifies a branch.
    StepCount arrival = 0;
    Cost cost{};
    /// Whether the branch contains a tour. A search that goes on to the next tour takes such branches back too.
    bool holdsTour = false;
    bool isMistake = false;

    bool isBranch() const { return kind == Kind::Closed || kind == Kind::Open; }
    /// Says whether the node is a branch that has more squares than its own.
    bool hasChildren() const { return isBranch() && cost.backtracks > 1; }
};

/// The visible part of a search's tree. The first node is a root above the start, and has no square. The children of a
/// node are listed in the order in which the search tries them.
using SearchTree = std::vector<TreeNode>;

/// Returns the tree of a whole explained search, with every branch closed.
SearchTree treeOf(const Explanation& explanation);

/// Marks the search's first mistake, and the mistake on the current path, if the tree contains them.
void markMistakes(SearchTree& tree, const Explanation& explanation);

struct AbridgedTree {
    SearchTree nodes;
    int branchesLeftOut = 0;
};

/// Shortens a tree for a picture. It keeps the first branch and the costliest ones, up to `maxBranches` in total. Of a
/// path longer than `maxWholePath`, it keeps only the ends, the mistakes and the moves next to a kept branch.
AbridgedTree abridged(const SearchTree& tree, int maxBranches, MoveNumber maxWholePath = 0);

} // namespace kt
