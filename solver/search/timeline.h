#pragma once

#include "solver/search/depth_profile.h"
#include "solver/support/monitor.h"

#include <limits>

namespace kt {

/// A point in the playback of a search that the caller wants to reach.
struct Goal {
    enum class Kind : std::uint8_t { Step, NextDeadEnd, PreviousDeadEnd, Level, BeforeLevel };

    Kind kind = Kind::Step;
    /// For Step, the step number. For Level and BeforeLevel, a depth on the current path: the goal is just after, or
    /// just before, the step that placed the square at that depth.
    StepCount value = 0;

    static constexpr Goal step(StepCount number) { return {Kind::Step, number}; }
    static constexpr Goal end() { return step(std::numeric_limits<StepCount>::max()); }
    static constexpr Goal level(MoveNumber depth) { return {Kind::Level, depth}; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

struct StepRange {
    StepCount first = 0;
    StepCount last = 0;

    StepCount length() const { return last - first; }
    friend bool operator==(StepRange, StepRange) = default;
};

struct HistoryBudget {
    std::size_t bytes = std::size_t{16} << 20U;
    /// The fewest steps between two checkpoints (saved states of the search). Replaying them takes a few milliseconds.
    StepCount closestSpacing = 1 << 17;
};

/// A search that can seek to any of its steps, by stepping from its current state or from a checkpoint (a saved state).
/// When the checkpoints exceed their memory budget, every second one is dropped.
class Timeline {
public:
    Timeline(const PathProblem& problem, const SearchRules& rules, HistoryBudget budget = {});

    /// Takes at most `effort` steps towards the goal. Returns true once it has arrived, or can get no nearer.
    bool moveTowards(Goal goal, StepCount effort);
    /// Lets the run go on until it has found `count` tours. By default it ends at the first tour.
    void allowTours(std::int64_t count) { m_toursAllowed = std::max(m_toursAllowed, count); }
    bool isAtEnd() const;

    /// Returns how the path has changed since the last call.
    PathEdit takeEdit();
    /// Returns how many squares the path has lost and gained, in total, since it was last sent to the view.
    MoveNumber pendingEditSize() const { return m_publishedLength + m_search.depth() - 2 * m_unchangedLength; }

    /// Moves `replay`, a second search of the same problem, past the branch that it has just entered. This timeline
    /// must already have left that branch. To save time, `replay` jumps to the last state saved inside the branch.
    void passBranch(Search& replay) const;
    /// Replays a range of past steps, and returns their depths in more detail than is kept for the whole search.
    DepthProfile profileOf(StepRange range) const;

    const Search& search() const { return m_search; }
    std::vector<StackLevel> stack(int limit) { return m_search.stack(limit); }
    std::optional<Step> lastStep() { return m_search.lastStep(); }
    const DepthProfile& profile() const { return m_profile; }
    std::vector<SquareBacktracks> backtrackCounts() const { return m_log.backtrackCounts.list(); }
    /// Returns the time spent on taking steps for the first time. Replays do not count.
    Seconds solverTime() const { return m_solverTime; }
    std::size_t historyBytes() const { return m_historyBytes; }

private:
    struct Checkpoint {
        Search::Bookmark bookmark;
        std::vector<SquareBacktracks> backtrackCounts;

        std::size_t bytes() const;
    };

    bool moveTowardsStep(StepCount target, StepCount effort);
    bool moveTowardsLevel(MoveNumber level, StepCount effort);
    template <class Predicate>
    bool rewindUntil(Predicate isThere, StepCount effort);
    void forward(StepCount limit);
    void backward();
    void addCheckpoint();
    void restore(const Checkpoint& checkpoint);

    Search m_search;
    SearchStatistics m_log;
    DepthProfile m_profile;
    std::int64_t m_toursAllowed = 1;
    Seconds m_solverTime{};

    /// The saved states of the search. Entry i is the state at step i * m_spacing.
    std::vector<Checkpoint> m_checkpoints;
    StepCount m_spacing;
    std::size_t m_historyBudget;
    std::size_t m_historyBytes = 0;

    MoveNumber m_publishedLength = 0;
    MoveNumber m_unchangedLength = 0;
};

} // namespace kt
