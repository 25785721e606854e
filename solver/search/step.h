#pragma once

#include "solver/board/square.h"

#include <optional>

namespace kt {

/// An advance puts the knight on a square; a backtrack takes it off one.
struct Step {
    enum class Cause : std::uint8_t {
        // An advance.
        Start,
        OnlyMove,
        BestScore,
        WhatIf,
        FirstInMoveOrder,
        // A backtrack from a square that led somewhere.
        AllTried,
        SeekingNextTour,
        // A backtrack from a dead end.
        NoFreeSquare,
        FullButOpen,
        /// There are free squares in reach, but the clues or the end allow none of them now.
        HeldByClues,
        // The same, where it is pruning that sees the dead end.
        CutOff,
        TooManyEnds,
        NoWayHome,
        ClueOutOfReach,
    };

    Cause cause = Cause::Start;
    Square square;
    /// The square before it on the path, which the start does not have.
    std::optional<Square> previous{};

    bool advances() const { return cause <= Cause::FirstInMoveOrder; }
    /// Whether it takes back a square from which nothing at all could be tried.
    bool leavesDeadEnd() const { return cause >= Cause::NoFreeSquare; }
    bool prunes() const { return cause >= Cause::CutOff; }

    friend bool operator==(const Step&, const Step&) = default;
};

} // namespace kt
