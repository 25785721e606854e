#pragma once

#include "solver/solve.h"

namespace kt {

/// A number of backtracks, which may be far too large to have been counted.
struct Cost {
    double backtracks = 0;
    /// The 95% interval of an estimate; for an exact figure, both are that figure.
    double low = 0;
    double high = 0;
    bool isExact = true;
    /// There is no estimate, and `backtracks` is only what has been counted so far.
    bool isLowerBound = false;

    static Cost atLeast(StepCount count)
    {
        const auto figure = static_cast<double>(count);
        return {figure, figure, figure, false, true};
    }

    static Cost exactly(StepCount count)
    {
        const auto figure = static_cast<double>(count);
        return {figure, figure, figure, true};
    }
};

/// A move that the search tries from the path of its tour, and takes back. Its cost includes its own square.
struct Branch {
    MoveNumber move = 0;
    Square square;
    Cost cost{};
    /// Why no tour can follow it, if addReasons() has found that this can be told in a sentence.
    std::optional<Impossible> reason{};
};

/// Where a search's work goes, up to its first tour.
struct Explanation {
    /// With its start chosen, if that was left open.
    Puzzle puzzle;
    /// The tour that the search will find. If there is none this is null, and the one branch is the start itself.
    /// If the total is a lower bound, the branches end with the one in which counting stopped, and this is the search's
    /// tour only up to there.
    std::shared_ptr<const Tour> tour{};
    /// In the order in which they are tried, which is that of their moves.
    std::vector<Branch> branches{};
    Cost total{};

    /// The branch that a path of the search is in, if it is in one. The path must not be past the first tour.
    const Branch* branchOf(const Tour& path) const;
    /// The step that takes the branch's own square back, if every cost up to there is exact.
    std::optional<StepCount> stepLeaving(const Branch& branch) const;
};

/// The search is too long to run, and its board too large for the exact solver to find its mistakes.
struct TooLargeToTell {};

using Explained = std::variant<Explanation, TooLargeToTell, GaveUp>;

/// A search of up to this many steps is explained exactly.
inline constexpr StepCount maxStepsToRun = 10'000'000;

/// Explains a request whose method is a search, without having to run it to its end. The ranking never depends on what
/// has failed, so the exact solver can tell which of the search's moves will fail, and Knuth's estimator what they
/// cost. A walk is explained as the search that would backtrack where it stops.
Explained explain(const Request& request, const Monitor& monitor = {}, StepCount stepsToRun = maxStepsToRun);

/// Asks the exact solver why each branch fails, from the first, until the budget is spent.
void addReasons(Explanation& explanation, const Budget& budget);

} // namespace kt
