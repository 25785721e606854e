#pragma once

#include "solver/problem/limits.h"
#include "solver/problem/method.h"

namespace kt {

/// A request for a tour: the puzzle, the method and the limits. The window and the command line both use it.
struct Request {
    Puzzle puzzle{};
    Strategy strategy{};
    Limits limits{};
    WhatIfs whatIfs{};
    /// The strategy of a second search that races this one on the same puzzle. Only the Worker uses it.
    std::optional<Strategy> rival{};

    /// Returns the search's settings, including the moves that the user forced, or nothing if the method is no search.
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
        // One method needs the top left corner. A missing start could be anywhere, so another square is tested.
        const Square start = puzzle.start.value_or(Square{1, 1});
        return appliesTo(strategy.method, puzzle.board.size(), start) &&
               (puzzle.conditions.symmetry == Symmetry::None || !strategy.searchRules());
    }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace kt
