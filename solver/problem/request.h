#pragma once

#include "solver/problem/limits.h"
#include "solver/problem/method.h"

namespace kt {

/// What the window and the command line both ask of the solver.
struct Request {
    Puzzle puzzle{};
    Strategy strategy{};
    Limits limits{};
    WhatIfs whatIfs{};
    /// The strategy of a second search that races this one on the same puzzle. Only the Worker uses it.
    std::optional<Strategy> rival{};

    /// Returns the strategy's search rules with the what-ifs added, or nothing if the method is not a search.
    std::optional<SearchRules> searchRules() const
    {
        auto rules = strategy.searchRules();
        if (rules)
            rules->whatIfs = whatIfs;
        return rules;
    }

    bool isWalk() const { return strategy.isWalk && searchRules(); }

    /// Says whether the method can be used on this puzzle. A search cannot be asked for a symmetric tour.
    bool methodApplies() const
    {
        // A start that is not chosen yet may be anywhere, so a square other than the corner stands in for it.
        const Square start = puzzle.start.value_or(Square{1, 1});
        return appliesTo(strategy.method, puzzle.board.size(), start) &&
               (puzzle.conditions.symmetry == Symmetry::None || !strategy.searchRules());
    }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace kt
