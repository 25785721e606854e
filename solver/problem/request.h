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
    /// Another search, which races this one on the same puzzle. Only the worker respects it.
    std::optional<Strategy> rival{};

    /// Nothing if the method is not a search.
    std::optional<SearchRules> searchRules() const
    {
        auto rules = strategy.searchRules();
        if (rules)
            rules->whatIfs = whatIfs;
        return rules;
    }

    bool isWalk() const { return strategy.isWalk && searchRules(); }

    /// Only constructing can be asked for a symmetry.
    bool methodApplies() const
    {
        // A start that is yet to be chosen may be anywhere.
        const Square start = puzzle.start.value_or(Square{1, 1});
        return appliesTo(strategy.method, puzzle.board.size(), start) &&
               (puzzle.conditions.symmetry == Symmetry::None || !strategy.searchRules());
    }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace kt
