#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/search/timeline.h"

#include <map>
#include <set>

namespace kt {

/// Builds the tree of a running search, which does not store its own tree. A second search replays the steps up to the
/// current one, and skips each closed branch. The costs of the last tree's closed branches are cached, so a new tree
/// takes one walk along the path, and the running search is not slowed at all.
class TreeBuilder {
public:
    static constexpr int maxSquares = 10'000;

    TreeBuilder(const PathProblem& problem, const SearchRules& rules);

    /// Builds the tree at the current step. It expands the branches whose arrival steps are in `open`, and any forced
    /// moves inside them.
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
    /// The cached sizes of the last tree's closed branches, keyed by arrival step.
    std::map<StepCount, BranchSize> m_known;
};

/// Sets each stack level's `backtracks` to the cost of its branches in `tree`, which must be from the same step.
void addCosts(std::vector<StackLevel>& stack, const SearchTree& tree);

} // namespace kt
