#pragma once

#include "solver/analysis/search_tree.h"
#include "solver/problem/solution.h"
#include "solver/search/timeline.h"

#include <set>

namespace kt {

/// What a frame holds only while a view asks for it.
struct FrameExtras {
    /// A close-up is replayed, so one of more steps than this would delay the run.
    static constexpr StepCount maxCloseUpSteps = 1 << 21;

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

/// Which of the two searches of a race. Any other run has only the first.
enum class Lane : std::uint8_t { First, Rival };

/// The first step that the two searches of a race do not share.
struct Divergence {
    /// Searches that agree for this many steps more than the board has squares are not compared further.
    static constexpr StepCount horizon = 1'000'000;

    StepCount step = 0;
    /// The number that the next square would get.
    MoveNumber move = 0;
    Step first;
    Step second;

    const Step& stepOf(Lane lane) const { return lane == Lane::First ? first : second; }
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
    /// Whether it is a walk that has no tour and no move left.
    bool isStuck = false;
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
    NextStep nextStep{};
    DepthProfile profile{};
    std::vector<TakeBack> backtrackCounts{};
    std::vector<StackLevel> stack{};
    // A board past TreeBuilder::maxSquares has neither of these.
    std::shared_ptr<const SearchTree> tree{};
    std::optional<CloseUp> closeUp{};

    // In a race the frame is the first search's, but `isAtEnd` and `extent` are about both.
    std::shared_ptr<const Frame> rival{};
    std::optional<Divergence> divergence{};

    /// The run's step. In a race, a search that has finished stands still while the clock goes on.
    StepCount clock() const { return std::max(tally.steps(), rival ? rival->tally.steps() : 0); }
    bool hasDiverged() const { return divergence && clock() >= divergence->step; }
    /// Outside a race, the rival's lane is empty.
    const Frame& inLane(Lane lane) const
    {
        static const Frame empty;
        if (lane == Lane::First)
            return *this;
        return rival ? *rival : empty;
    }
};

/// A known path after `length` of its moves.
Frame frameOfPath(const Board& board, std::shared_ptr<const Tour> path, MoveNumber length);

} // namespace kt
