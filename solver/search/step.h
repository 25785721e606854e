#pragma once

#include "solver/board/square.h"

#include <optional>

namespace kt {

/// One step of a search. An advance puts the knight on a square, and a backtrack takes it off one.
struct Step {
    enum class Cause : std::uint8_t {
        // These are the causes of an advance.
        Start,
        OnlyMove,
        BestScore,
        WhatIf,
        FirstInMoveOrder,
        // These are the causes of a backtrack from a square that was not a dead end.
        AllTried,
        SeekingNextTour,
        // These are the causes of a backtrack from a dead end.
        NoFreeSquare,
        FullButWrongEnd,
        /// Free squares are in reach, but this move must go to another square, or they are reserved for later moves.
        BlockedByClues,
        // These are the causes of a backtrack from a dead end that pruning has detected.
        CutOff,
        TooManyEnds,
        NoWayHome,
        ClueOutOfReach,
    };

    Cause cause = Cause::Start;
    Square square;
    /// The square before `square` on the path. It is empty for the start.
    std::optional<Square> previous{};

    bool advances() const { return cause <= Cause::FirstInMoveOrder; }
    /// Says whether the step takes back a square from which no move could be tried.
    bool leavesDeadEnd() const { return cause >= Cause::NoFreeSquare; }
    bool prunes() const { return cause >= Cause::CutOff; }

    friend bool operator==(const Step&, const Step&) = default;
};

} // namespace kt
