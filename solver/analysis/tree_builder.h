#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/search/timeline.h"

#include <map>
#include <set>

namespace kt {

/// Makes the tree of a live search, which stores none. A second search, the replay, walks from the start to the live
/// one's step, and jumps over each branch that is not to be shown open. Only the costs of the branches that were shown
/// last are remembered, so a step costs one walk along the path, and the search itself is not slowed at all.
class TreeBuilder {
public:
    static constexpr int maxSquares = 10'000;

    TreeBuilder(const PathProblem& problem, const SearchRules& rules);

    /// `open` holds the arrivals of the branches to look into. Moves that are forced inside them are opened too.
    SearchTree build(Timeline& timeline, const std::set<StepCount>& open);

private:
    /// From a branch's arrival to the step that takes it back.
    struct Passage {
        StepCount steps = 0;
        std::int64_t tours = 0;
    };

    Passage pass(const Timeline& timeline);

    Search m_replay;
    Search::Bookmark m_beginning;
    /// By arrival.
    std::map<StepCount, Passage> m_known;
};

/// Gives each level of a stack the cost of its branches in the tree of the same step.
void addCosts(std::vector<StackLevel>& stack, const SearchTree& tree);

} // namespace kt
