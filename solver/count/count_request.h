#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Says which tours to count. An open tour counts once for each direction, and a closed tour once for each cycle.
struct CountRequest {
    Board board;
    Ending ending = Ending::Open;
    /// The square on which open tours must start, if any. A start alone does not change the number of closed tours.
    std::optional<Square> start{};
    /// The square on which open tours must end, if any. If `start` is set too, closed tours must join the two squares.
    std::optional<Square> end{};

    /// Returns the number of tours if it needs no search: a quick proof gives 0, or there are at most two squares.
    std::optional<int> obviousCount() const;
    /// Returns a request with the same number of tours that is either for open tours, or has no start and no end.
    CountRequest simplified() const;
};

} // namespace kt
