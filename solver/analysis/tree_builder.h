#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/search/timeline.h"

#include <map>
#include <set>

namespace kt {

/// Builds the tree of a running search, which does not store its own tree. A second search replays the steps up to the
/// current one, and skips each branch that is shown collapsed. The sizes of those branches are cached from the last
/// tree, so a new tree takes one pass along the path, and the running search is not slowed at all.
class TreeBuilder {
public:
    static constexpr int maxSquares = 10'000;

    TreeBuilder(const PathProblem& problem, const SearchRules& rules);

    /// Builds the tree at the current step. `open` lists the branches to expand, each by the number of the step that
    /// entered it. Inside them, a move that was the only choice is expanded too.
    SearchTree build(Timeline& timeline, const std::set<StepCount>& open);

private:
    /// The steps taken and the tours found between entering a branch and leaving it.
    struct BranchSize {
        StepCount steps = 0;
        std::int64_t tours = 0;
    };

    BranchSize pass(const Timeline& timeline);

    Search m_replay;
    Search::Bookmark m_beginning;
    /// The sizes of the last tree's collapsed branches, keyed by the number of the step that entered each.
    std::map<StepCount, BranchSize> m_known;
};

/// Records in each stack level how many backtracks its failed moves have cost. `tree` must be from the same step.
void addCosts(std::vector<StackLevel>& stack, const SearchTree& tree);

} // namespace kt
