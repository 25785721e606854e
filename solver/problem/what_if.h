#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// A move that the user forces at one position of a search, in place of the best-ranked move. It only changes the order
/// of the moves there, so the search still tries them all, and can still be run backwards.
struct WhatIf {
    static constexpr int maxInOneSearch = 100;

    /// The number of steps that the search has taken when the user's forced move first changes its course.
    StepCount step = 0;
    /// The moves that lead from the start to the position where the user forced a move.
    std::vector<Move> path{};
    /// The moves to try first at that position: the moves that were already tried there, and then the forced move.
    std::vector<Move> first{};

    /// Returns the move number of the square that the forced move leads to.
    MoveNumber move() const { return static_cast<MoveNumber>(path.size()) + 2; }
    Square square(Square start) const
    {
        for (const Move move : path)
            start = start + offsetOf(move);
        return start + offsetOf(first.back());
    }

    friend bool operator==(const WhatIf&, const WhatIf&) = default;
};

/// The moves that the user forced on a search, sorted by step. If two are for the same position, the later one is used.
using WhatIfs = std::vector<WhatIf>;

} // namespace kt
