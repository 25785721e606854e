#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Says which tours to count. An open tour counts once for each direction, and a closed tour once for each cycle.
struct CountRequest {
    Board board;
    Ending ending = Ending::Open;
    /// The square on which open tours must start, if any. Closed tours pass every square, so it alone excludes none.
    std::optional<Square> start{};
    /// The square on which open tours must end, if any. If both are given, a closed tour must join it to `start`.
    std::optional<Square> end{};

    /// Returns the count if no search is needed: a quick proof excludes any tour, or there are at most two squares.
    std::optional<int> obviousCount() const;
    /// Returns a request with the same count, in which a closed tour has neither a start nor an end.
    CountRequest simplified() const;
};

} // namespace kt
