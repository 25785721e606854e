#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/problem/solution.h"
#include "solver/search/timeline.h"

#include <set>

namespace kt {

/// Selects the costly parts of a Frame, which are computed only while a view asks for them.
struct FrameExtras {
    /// The most steps in a zoomed-in part of the depth chart. They are replayed, so more would delay the search.
    static constexpr StepCount maxCloseUpSteps = 1 << 21;

    bool stack = false;
    bool tree = false;
    /// The expanded branches of the search tree, each identified by the number of the step that entered it.
    std::set<StepCount> openBranches{};
    std::optional<StepRange> closeUp{};

    friend bool operator==(const FrameExtras&, const FrameExtras&) = default;
};

struct CloseUp {
    StepRange range;
    DepthProfile profile;
};

/// Selects one of two searches that run side by side in a race. A single search is always First.
enum class Lane : std::uint8_t { First, Rival };

/// The first step at which two searches of the same puzzle do different things.
struct Divergence {
    /// The comparison ends if the searches still agree after this many steps plus the number of free squares.
    static constexpr StepCount horizon = 1'000'000;

    StepCount step = 0;
    /// The move number that the searches were about to place when they differed.
    MoveNumber move = 0;
    Step first;
    Step second;

    const Step& stepOf(Lane lane) const { return lane == Lane::First ? first : second; }
};

/// The state of a run at one of its steps, which the worker sends to the views.
struct Frame {
    /// The most levels of the search's stack that are sent to the views. That is all of them up to 100 x 100.
    static constexpr int stackLimit = 10'000;

    StepTally tally{};
    /// A search sets `edit`, the change to its path since its last report. A path known in advance is in `wholePath`.
    PathEdit edit{};
    std::shared_ptr<const Tour> wholePath{};

    bool hasTour = false;
    bool isExhausted = false;
    /// Whether a search that never backtracks has stopped at a dead end, without a tour.
    bool isStuck = false;
    bool isAtEnd = false;
    std::int64_t toursFound = 0;
    /// The number of steps that the run is known to have. It has fewer only if it ends early without a tour.
    StepCount extent = 0;
    Seconds solverTime{};
    /// Whether the puzzle has one tour or many. It is set only for a tour constructed around prescribed moves.
    std::optional<SolutionCount> solutions{};

    // The remaining members are set only for a search.
    Square start{};
    std::optional<Step> lastStep{};
    NextStep nextStep{};
    DepthProfile profile{};
    std::vector<SquareBacktracks> backtrackCounts{};
    std::vector<StackLevel> stack{};
    // The search tree and the zoomed-in part of the depth chart. Both are left out on very large boards.
    std::shared_ptr<const SearchTree> tree{};
    std::optional<CloseUp> closeUp{};

    // In a race, `rival` holds the second search and this frame the first, but `isAtEnd` and `extent` cover both.
    std::shared_ptr<const Frame> rival{};
    std::optional<Divergence> divergence{};

    /// Returns the current step number. If two searches are racing, it is that of the one that has taken more steps.
    StepCount clock() const { return std::max(tally.steps(), rival ? rival->tally.steps() : 0); }
    bool hasDiverged() const { return divergence && clock() >= divergence->step; }
    /// Returns the state of one of two racing searches. If there is no second search, its frame is empty.
    const Frame& inLane(Lane lane) const
    {
        static const Frame empty;
        if (lane == Lane::First)
            return *this;
        return rival ? *rival : empty;
    }
};

/// Returns the frame that shows the first `length` squares of a path that is known in advance.
Frame frameOfPath(const Board& board, std::shared_ptr<const Tour> path, MoveNumber length);

} // namespace kt
