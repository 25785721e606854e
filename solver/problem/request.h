#pragma once

#include "solver/problem/limits.h"
#include "solver/problem/method.h"

namespace kt {

/// What the window and the command line both ask of the solver.
struct Request {
    Puzzle puzzle{};
    Strategy strategy{};
    Limits limits{};

    bool methodApplies() const { return appliesTo(strategy.method, puzzle.board.size(), puzzle.start); }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace kt
