#pragma once

#include "solver/search/depth_profile.h"
#include "solver/support/monitor.h"

#include <limits>

namespace kt {

/// A place in a run to go to.
struct Goal {
    enum class Kind : std::uint8_t { Step, NextDeadEnd, PreviousDeadEnd, Level, BeforeLevel };

    Kind kind = Kind::Step;
    /// A step number, or the depth whose square should just have been reached, or be about to be.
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
    /// Replaying this many steps takes a few milliseconds.
    StepCount closestSpacing = 1 << 17;
};

/// A search that can be taken to any of its steps. It keeps checkpoints within a fixed budget, dropping every other
/// one when that is spent, and walks forwards or backwards from the nearest.
class Timeline {
public:
    Timeline(const PathProblem& problem, const SearchRules& rules, HistoryBudget budget = {});

    /// Works towards the goal for at most `effort` steps. True once it is there, or can get no nearer.
    bool moveTowards(Goal goal, StepCount effort);
    /// The run ends when it has found this many tours. Until this is called, it ends on finding one.
    void allowTours(std::int64_t count) { m_toursAllowed = std::max(m_toursAllowed, count); }
    bool isAtEnd() const;

    /// How the path has changed since the last call.
    PathEdit takeEdit();
    /// How many squares that edit would remove and add.
    MoveNumber pendingEditSize() const { return m_published + m_search.depth() - 2 * m_unchanged; }

    /// Takes another search of the same problem, which has just entered a branch that this one has left, out of that
    /// branch. However large it is, only its part after the last checkpoint in it is replayed.
    void passBranch(Search& replay) const;
    /// Replays steps that have been taken, to see them in more detail than profile() has kept.
    DepthProfile profileOf(StepRange range) const;

    const Search& search() const { return m_search; }
    std::vector<StackLevel> stack(int limit) { return m_search.stack(limit); }
    std::optional<Step> lastStep() { return m_search.lastStep(); }
    const DepthProfile& profile() const { return m_profile; }
    std::vector<TakeBack> backtrackCounts() const { return m_log.backtrackCounts.list(); }
    /// Spent on steps never taken before: replays do not count.
    Seconds solverTime() const { return m_solverTime; }
    std::size_t historyBytes() const { return m_historyBytes; }

private:
    struct Checkpoint {
        Search::Bookmark bookmark;
        std::vector<TakeBack> backtrackCounts;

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
    SearchLog m_log;
    DepthProfile m_profile;
    std::int64_t m_toursAllowed = 1;
    Seconds m_solverTime{};

    /// Checkpoint i is at step i * m_spacing.
    std::vector<Checkpoint> m_checkpoints;
    StepCount m_spacing;
    std::size_t m_historyBudget;
    std::size_t m_historyBytes = 0;

    MoveNumber m_published = 0;
    MoveNumber m_unchanged = 0;
};

} // namespace kt
