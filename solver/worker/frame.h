#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/problem/solution.h"
#include "solver/search/timeline.h"

#include <set>

namespace kt {

/// What a frame holds only while a view asks for it.
struct FrameExtras {
    /// A close-up is replayed, so one of more steps than this would hold the run up.
    static constexpr StepCount longestCloseUp = 1 << 21;

    bool stack = false;
    bool tree = false;
    /// The arrivals of the branches that the tree shows open.
    std::set<StepCount> openBranches{};
    std::optional<StepRange> closeUp{};

    friend bool operator==(const FrameExtras&, const FrameExtras&) = default;
};

struct CloseUp {
    StepRange range;
    DepthProfile profile;
};

/// A run at one of its steps.
struct Frame {
    /// The stack is sent down to this many levels: all of it, up to 100 x 100.
    static constexpr int stackLimit = 10'000;

    StepTally tally{};
    /// A search sends how its path changed since its last frame. A path that was known beforehand is sent whole.
    PathEdit edit{};
    std::shared_ptr<const Tour> wholePath{};

    bool hasTour = false;
    bool isExhausted = false;
    bool isAtEnd = false;
    std::int64_t toursFound = 0;
    /// The run is known to have at least this many steps, unless it is exhausted sooner.
    StepCount extent = 0;
    Seconds solverTime{};
    /// For a tour that was constructed from clues.
    std::optional<SolutionCount> solutions{};

    // Only a search has the rest.
    Square start{};
    std::optional<Step> lastStep{};
    Outlook outlook{};
    DepthProfile profile{};
    std::vector<TakeBack> takeBacks{};
    std::vector<StackLevel> stack{};
    // A board past TreeBuilder::mostSquares has neither of these.
    std::shared_ptr<const SearchTree> tree{};
    std::optional<CloseUp> closeUp{};
};

/// A known path after `length` of its moves.
Frame frameOfPath(const Board& board, std::shared_ptr<const Tour> path, MoveNumber length);

} // namespace kt
