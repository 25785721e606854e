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

/// Statistics that takeSteps() collects for the views: the backtracks from each square, and the range of depths.
struct SearchStatistics {
    BacktrackCounts backtrackCounts;
    DepthRange depths{};
};

/// The depth-first search, without recursion. It is a copyable value that can be stepped forwards and backwards, and
/// takes three bytes per square.
class Search {
public:
    /// A saved position of the search, to which restore() can return.
    struct Bookmark {
        StepCount steps = 0;
        std::int64_t toursFound = 0;
        std::vector<Level> levels;
    };

    /// Creates a search that has taken no steps. The problem's start must be a free square.
    Search(const PathProblem& problem, const SearchRules& rules);

    /// Takes one advance or backtrack. After a tour, the search goes on towards the next. isOver() must be false.
    Step step();
    /// Undoes the last step. The search must have taken at least one step.
    void stepBack();
    /// Takes up to `limit` steps. It stops early when it completes a tour or backtracks to depth `floor`. A search that
    /// may not backtrack stops at its first dead end.
    void takeSteps(StepCount limit, SearchStatistics* log = nullptr, MoveNumber floor = 0);

    /// Resets the search with a new seed. This is much quicker than a new Search, which compiles its formula again.
    void restart(Seed seed);
    /// Backtracks from the knight's square without searching below it, and adds `steps` and `tours` to the totals.
    void skipBranch(StepCount steps = 1, std::int64_t tours = 0);
    /// Estimates how many squares the search would place in the current branch, by Knuth's method. It makes random
    /// moves to a dead end and undoes them. If the moves had d1, d2, ... choices, the result is 1 + d1 + d1 d2 + ...
    double sampleBranch(Random& random);

    // The next three functions let the search imitate another program. stepBack() cannot undo any of them.

    /// Moves the knight to a free square, whatever the ranking says.
    void follow(Square square);
    /// Takes the knight back by one square. With `staysMarked`, the square stays visited, as in a faulty program.
    void retreat(bool staysMarked);
    /// Leaves `move` out when counting the moves from each square, as a program that lacks this move would. The search
    /// must use a formula, and the knight must be on its start.
    void ignoreMove(Move move);

    StepCount steps() const { return m_steps; }
    MoveNumber depth() const { return m_cursor.depth; }
    /// Returns the knight's square. The result is meaningful only if depth() is above 0.
    Square square() const { return m_cursor.square; }
    StepTally tally() const { return StepTally::after(m_steps, depth()); }
    std::int64_t toursFound() const { return m_toursFound; }
    bool hasTour() const;
    bool isExhausted() const { return m_steps > 0 && depth() == 0; }
    /// Says whether the search may not backtrack, and has stopped at a dead end without a tour.
    bool isStuck() const;
    /// Says whether the search has no more steps to take.
    bool isOver() const { return isExhausted() || isStuck() || (m_plan.rules.isWalk && hasTour()); }
    /// Says whether the last step was an advance to the knight's square.
    bool justArrived() const;
    bool isAtDeadEnd() const;
    /// Returns the step that step() would take, with its cause. The search must not be exhausted.
    Step peek() const;
    /// Returns the last step, if any. To find its cause it undoes and repeats the step, so the search is unchanged.
    std::optional<Step> lastStep();

    PathEdit path() const { return pathAfter(0); }
    /// Returns the moves of the search's path that follow its first `kept` squares, as an edit that appends them.
    PathEdit pathAfter(MoveNumber kept) const;
    /// Returns the moves from the knight's square with their scores, best first.
    std::vector<Candidate> candidates() const;
    NextStep nextStep() const;
    /// Returns the top `limit` levels of the search's stack, deepest first. It pops them and pushes them back.
    std::vector<StackLevel> stack(int limit);

    Bookmark bookmark() const;
    /// Returns how many squares the bookmark's path and the current path share at their beginning.
    MoveNumber sharedDepth(const Bookmark& bookmark) const;
    void restore(const Bookmark& bookmark);

private:
    template <std::size_t entry>
    void takeStepsInBestLoop(StepCount limit, SearchStatistics* log, MoveNumber floor);
    template <class Rules>
    void takeStepsWith(StepCount limit, SearchStatistics* log, MoveNumber floor);
    /// Returns the helper that moves the knight and ranks its moves. A const member function must only read from it.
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
