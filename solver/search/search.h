#pragma once

#include "solver/board/trail.h"
#include "solver/problem/solution.h"
#include "solver/search/backtrack_counts.h"
#include "solver/search/next_step.h"
#include "solver/search/search_state.h"
#include "solver/search/step.h"

namespace kt {

template <class Rules>
class Walker;
struct RuntimeRules;

struct DepthRange {
    MoveNumber lowest = 0;
    MoveNumber highest = 0;

    void include(DepthRange other)
    {
        lowest = std::min(lowest, other.lowest);
        highest = std::max(highest, other.highest);
    }
};

/// What a run of many steps leaves behind for those who draw it.
struct SearchLog {
    BacktrackCounts backtrackCounts;
    DepthRange depths{};
};

/// The non-recursive depth-first search: a value that can be stepped forwards and backwards. Three bytes per square.
class Search {
public:
    /// All that is needed to come back to a position.
    struct Bookmark {
        StepCount steps = 0;
        std::int64_t toursFound = 0;
        std::vector<Level> levels;
    };

    /// The start must be free.
    Search(const PathProblem& problem, const SearchRules& rules);

    /// One advance or backtrack; from a finished tour it goes on towards the next. Not once it is over.
    Step step();
    /// Undoes the last step. Not before the first step.
    void stepBack();
    /// Takes up to `limit` steps, stopping early on completing a tour or on backtracking to the depth of `floor`. A
    /// walk stops before its first backtrack.
    void takeSteps(StepCount limit, SearchLog* log = nullptr, MoveNumber floor = 0);

    /// Goes back to before the first step, which is much quicker than compiling a rule again.
    void restart(Seed seed);
    /// Backtracks from the knight's square at once, as if that had taken the given steps and found the given tours.
    void skipBranch(StepCount steps = 1, std::int64_t tours = 0);
    /// Walks on from here at random until it is stuck, and comes back. If it had d1, d2, ... moves to choose from, it
    /// returns 1 + d1 + d1 d2 + ..., whose mean is the number of squares that the search would place in this branch.
    double sampleBranch(Random& random);

    // These three let the search imitate another program. It cannot be stepped back past any of them.

    /// Moves the knight to a free square, whatever the ranking says.
    void follow(Square square);
    /// Takes the knight back by one square. A faulty program may leave that square marked as visited.
    void retreat(bool staysMarked);
    /// From now on this move does not count as an onward move. The ranking must be a formula, and the knight must be on
    /// its start.
    void ignoreMove(Move move);

    StepCount steps() const { return m_steps; }
    MoveNumber depth() const { return m_cursor.depth; }
    /// Where the knight is, once it is on the board.
    Square square() const { return m_cursor.square; }
    StepTally tally() const { return StepTally::after(m_steps, depth()); }
    std::int64_t toursFound() const { return m_toursFound; }
    bool hasTour() const;
    bool isExhausted() const { return m_steps > 0 && depth() == 0; }
    /// Whether it is a walk that has no tour and no move left.
    bool isStuck() const;
    /// Whether it has no more steps to take.
    bool isOver() const { return isExhausted() || isStuck() || (m_plan.rules.isWalk && hasTour()); }
    /// Whether the last step put the knight where it is.
    bool justArrived() const;
    bool isAtDeadEnd() const;
    /// What step() would do, and why. Not once exhausted.
    Step peek() const;
    /// It undoes that step and takes it again to learn its cause, and so leaves the search as it was.
    std::optional<Step> lastStep();

    PathEdit path() const { return pathAfter(0); }
    /// The edit that turns this path's first `kept` squares into the whole of it.
    PathEdit pathAfter(MoveNumber kept) const;
    /// Returns the moves from the knight's square with their scores, best first.
    std::vector<Candidate> candidates() const;
    NextStep nextStep() const;
    /// The deepest `limit` levels, deepest first. It walks down the stack and back, and leaves the search as it was.
    std::vector<StackLevel> stack(int limit);

    Bookmark bookmark() const;
    /// How many squares the bookmark's path shares with this one.
    MoveNumber sharedDepth(const Bookmark& bookmark) const;
    void restore(const Bookmark& bookmark);

private:
    template <std::size_t entry>
    void takeStepsInBestLoop(StepCount limit, SearchLog* log, MoveNumber floor);
    template <class Rules>
    void takeStepsWith(StepCount limit, SearchLog* log, MoveNumber floor);
    /// A const search may only read through it.
    Walker<RuntimeRules> walker() const;
    Slot lastTried() const;
    std::vector<Square> squaresWithHazard(std::int64_t hazard) const;

    SearchPlan m_plan;
    mutable std::vector<std::uint8_t> m_cells;
    mutable std::vector<Level> m_levels;
    Cursor m_cursor;
    StepCount m_steps = 0;
    std::int64_t m_toursFound = 0;
};

} // namespace kt
