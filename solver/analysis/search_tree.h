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
    /// Says whether the node is a move that was taken back after the search had made further moves from it.
    bool hasChildren() const { return isBranch() && cost.backtracks > 1; }
};

/// The visible part of a search's tree. The first node is a root above the start, and has no square. The children of a
/// node are listed in the order in which the search tries them.
using SearchTree = std::vector<TreeNode>;

/// Returns the tree of a whole search: the path of its tour, with one collapsed node for each move that fails.
SearchTree treeOf(const Explanation& explanation);

/// Marks up to two moves as mistakes, which are moves that turn a path that can become a tour into one that cannot: the
/// first that the search made, and the one on its current path.
void markMistakes(SearchTree& tree, const Explanation& explanation);

struct AbridgedTree {
    SearchTree nodes;
    int branchesLeftOut = 0;
};

/// Shortens a tree for a picture. It keeps the first failed branch and those with the most backtracks, up to
/// `maxBranches` in total. Of a path longer than `maxWholePath`, it keeps only the first and last moves, any move
/// marked as making a tour impossible, and the moves next to a kept branch.
AbridgedTree abridged(const SearchTree& tree, int maxBranches, MoveNumber maxWholePath = 0);

} // namespace kt
