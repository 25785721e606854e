#pragma once

#include "solver/solve.h"

namespace kt {

/// A number of backtracks, which may be far too large to have been counted.
struct Cost {
    double backtracks = 0;
    /// The bounds of an estimate's 95% confidence interval. For an exact cost, both equal `backtracks`.
    double low = 0;
    double high = 0;
    bool isExact = true;
    /// Whether `backtracks` is only the number counted so far, with no estimate of the rest.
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

/// A move off the path of the final tour, which the search tries and takes back. Its cost includes that last backtrack.
struct Branch {
    MoveNumber move = 0;
    Square square;
    Cost cost{};
    /// The reason why no tour can follow this move, if addReasons() has found one that fits in a sentence.
    std::optional<Impossible> reason{};
};

/// An account of the branches in which a search spends its backtracks before it finds its first tour.
struct Explanation {
    /// The request's puzzle, with a start chosen if the request had none.
    Puzzle puzzle;
    /// The tour that the search will find. If there is none, this is null and the only branch is the start itself. If
    /// `total` is a lower bound, the last branch is the one in which counting stopped, and this tour matches the
    /// search's tour only up to that branch.
    std::shared_ptr<const Tour> tour{};
    /// The failing branches, in the order in which the search tries them, and so sorted by move number.
    std::vector<Branch> branches{};
    Cost total{};

    /// Returns the branch that a path of the search is in, or null. The path must not come after the first tour.
    const Branch* branchOf(const Tour& path) const;
    /// Returns the step at which the search leaves a branch, or nothing unless every cost up to there is exact.
    std::optional<StepCount> stepLeaving(const Branch& branch) const;
};

/// The result when a search is too long to run, and its board is too large for the exact solver to find its mistakes.
struct TooLargeToTell {};

using ExplainResult = std::variant<Explanation, TooLargeToTell, GaveUp>;

/// A search of up to this many steps is explained exactly.
inline constexpr StepCount maxStepsToRun = 10'000'000;

/// Explains a request whose method is a search, without having to run the search to its end. The ranking never depends
/// on earlier failures, so the exact solver can tell which moves will fail, and Knuth's estimator what they will cost.
/// A walk is explained as if it could backtrack.
ExplainResult explain(const Request& request, const Monitor& monitor = {}, StepCount stepsToRun = maxStepsToRun);

/// Asks the exact solver why each branch fails, beginning with the first branch, until the budget is spent.
void addReasons(Explanation& explanation, const Budget& budget);

} // namespace kt
