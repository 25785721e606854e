#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Open tours are counted once for each direction, and closed tours once for each cycle.
struct CountRequest {
    Board board;
    Ending ending = Ending::Open;
    /// Open tours are counted from here, or else from every square. Every closed tour passes every square.
    std::optional<Square> start{};
    /// With `start`, it leaves only the closed tours that join the two by a move.
    std::optional<Square> end{};

    /// The answer, if a quick proof gives it or the board has fewer than three squares.
    std::optional<int> obviousCount() const;
    /// A request with the same answer, in which a closed tour has neither start nor end.
    CountRequest simplified() const;
};

} // namespace kt
