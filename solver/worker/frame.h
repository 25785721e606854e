#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/problem/solution.h"
#include "solver/search/timeline.h"

#include <set>

namespace kt {

/// Selects the costly parts of a Frame, which are computed only while a view asks for them.
struct FrameExtras {
    /// The most steps in a close-up of the timeline. Its steps are replayed, so a longer one would delay the run.
    static constexpr StepCount maxCloseUpSteps = 1 << 21;

    bool stack = false;
    bool tree = false;
    /// The branches that the tree shows expanded, each identified by its TreeNode::arrival.
    std::set<StepCount> openBranches{};
    std::optional<StepRange> closeUp{};

    friend bool operator==(const FrameExtras&, const FrameExtras&) = default;
};

struct CloseUp {
    StepRange range;
    DepthProfile profile;
};

/// Selects one of the two searches of a race. A run that is not a race has only the first lane.
enum class Lane : std::uint8_t { First, Rival };

/// The first step at which the two searches of a race differ.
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
    /// The most stack levels that a frame holds. That is the whole stack on boards up to 100 x 100.
    static constexpr int stackLimit = 10'000;

    StepTally tally{};
    /// A search sets `edit`, the change to its path since the last frame. A path known in advance is in `wholePath`.
    PathEdit edit{};
    std::shared_ptr<const Tour> wholePath{};

    bool hasTour = false;
    bool isExhausted = false;
    /// Whether the run is a walk that has no tour and no move left.
    bool isStuck = false;
    bool isAtEnd = false;
    std::int64_t toursFound = 0;
    /// The length of the timeline in steps. The run has at least this many, unless it ends early without a tour.
    StepCount extent = 0;
    Seconds solverTime{};
    /// How many tours meet the clues. It is set only for a tour that was constructed from clues.
    std::optional<SolutionCount> solutions{};

    // The remaining members are set only for a search.
    Square start{};
    std::optional<Step> lastStep{};
    NextStep nextStep{};
    DepthProfile profile{};
    std::vector<SquareBacktracks> backtrackCounts{};
    std::vector<StackLevel> stack{};
    // The tree and the close-up are never set on a board with more than TreeBuilder::maxSquares squares.
    std::shared_ptr<const SearchTree> tree{};
    std::optional<CloseUp> closeUp{};

    // In a race, `rival` holds the second search and this frame the first, but `isAtEnd` and `extent` cover both.
    std::shared_ptr<const Frame> rival{};
    std::optional<Divergence> divergence{};

    /// Returns the run's step number. In a race, it goes on rising after one of the searches has finished.
    StepCount clock() const { return std::max(tally.steps(), rival ? rival->tally.steps() : 0); }
    bool hasDiverged() const { return divergence && clock() >= divergence->step; }
    /// Returns the frame of one lane. Outside a race, the rival's lane has an empty frame.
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
