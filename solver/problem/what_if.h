#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// Overrules the ranking at one place in a search. It only changes the order in which moves are tried there, so the
/// search still tries them all, and can still be run backwards.
struct WhatIf {
    static constexpr int maxInOneSearch = 100;

    /// How many steps the search has taken when this first makes a difference.
    StepCount step = 0;
    /// The moves that lead from the start to the place.
    std::vector<Move> path{};
    /// The moves that are tried first there: those that had been tried already, and then the one that was asked for.
    std::vector<Move> first{};

    /// The number that the square which was asked for gets.
    MoveNumber move() const { return static_cast<MoveNumber>(path.size()) + 2; }
    Square square(Square start) const
    {
        for (const Move move : path)
            start = start + offsetOf(move);
        return start + offsetOf(first.back());
    }

    friend bool operator==(const WhatIf&, const WhatIf&) = default;
};

/// In the order of their steps. Of two for one place, the later holds.
using WhatIfs = std::vector<WhatIf>;

} // namespace kt
