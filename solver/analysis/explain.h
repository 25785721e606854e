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

/// A move that the search tries and takes back, because no tour can follow it. `cost` counts the backtracks that the
/// move causes, including the one that takes it back.
struct Branch {
    MoveNumber move = 0;
    Square square;
    Cost cost{};
    /// The reason why no tour can follow this move. It is set only if a proof was found that fits in a sentence.
    std::optional<Impossible> reason{};
};

/// An account of the branches in which a search spends its backtracks before it finds its first tour.
struct Explanation {
    /// The request's puzzle, with a start chosen if the request had none.
    Puzzle puzzle;
    /// The tour that the search will find. If there is none, this is null and the only failing branch is the start. If
    /// `total` is only a lower bound, counting stopped inside the last branch, and this tour is certain to match the
    /// search's tour only up to that branch.
    std::shared_ptr<const Tour> tour{};
    /// The failing branches, in the order in which the search tries them, and so sorted by move number.
    std::vector<Branch> branches{};
    Cost total{};

    /// Returns the failing branch that `path` is in, or null. `path` must not come after the search's first tour.
    const Branch* branchOf(const Tour& path) const;
    /// Returns the step at which the search leaves a branch, or nothing unless every cost up to there is exact.
    std::optional<StepCount> stepLeaving(const Branch& branch) const;
};

/// The result when a search is too long to run, and its board is too large to work out which of its moves will fail.
struct TooLargeToTell {};

using ExplainResult = std::variant<Explanation, TooLargeToTell, GaveUp>;

/// A search of up to this many steps is run to its end, so that its backtracks are counted and not estimated.
inline constexpr StepCount maxStepsToRun = 10'000'000;

/// Works out which moves of the request's search will fail, and how many backtracks each will cost, without having to
/// run the search to its end. The order of moves never depends on earlier failures, so an exact solver can test each in
/// turn, and random sampling can estimate its cost. A search with backtracking turned off is treated as if it were on.
ExplainResult explain(const Request& request, const Monitor& monitor = {}, StepCount stepsToRun = maxStepsToRun);

/// Looks for a short proof of why no tour can follow each failing move, in order, until the budget is spent.
void addReasons(Explanation& explanation, const Budget& budget);

} // namespace kt
