#pragma once

#include "solver/analysis/explain.h"

#include <vector>

namespace kt {

struct TreeNode {
    enum class Kind : std::uint8_t {
        /// On the path, which is the tree's spine.
        OnPath,
        /// A branch that was taken back. Its nodes are left out.
        Closed,
        /// The same, but the nodes that follow it are there.
        Open,
        Untried,
    };

    Kind kind = Kind::OnPath;
    /// The parent's place in the tree's list, which is before this node's own.
    int parent = 0;
    /// More than one above its parent's, if the path between them is left out.
    MoveNumber move = 0;
    Square square{};
    /// The step that puts the knight there, which also names a branch. Zero if it is not known.
    StepCount arrival = 0;
    Cost cost{};
    /// A search that goes on to another tour takes back branches that did not fail.
    bool holdsTour = false;
    bool isMistake = false;

    bool isBranch() const { return kind == Kind::Closed || kind == Kind::Open; }
    /// Whether there is more to it than its own square.
    bool hasInside() const { return isBranch() && cost.backtracks > 1; }
};

/// As much of a search's tree as is to be shown. The first node is a root above the start, with no square. The nodes
/// that follow one node are listed in the order in which they are tried.
using SearchTree = std::vector<TreeNode>;

/// The whole search, with every branch closed.
SearchTree treeOf(const Explanation& explanation);

/// Marks the search's first mistake, and the one that is on the path now, if the tree has them.
void markMistakes(SearchTree& tree, const Explanation& explanation);

struct AbridgedTree {
    SearchTree nodes;
    int branchesLeftOut = 0;
};

/// For a picture. It keeps the first branch off the path and the most expensive ones, up to `maxBranches` in total, and
/// of the path only its ends and where something happens, unless it has at most `maxWholePath` moves.
AbridgedTree abridged(const SearchTree& tree, int maxBranches, MoveNumber maxWholePath = 0);

} // namespace kt
