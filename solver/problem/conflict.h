#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Describes how a puzzle contradicts itself. Conditions that are consistent but have no tour are not a conflict.
struct Conflict {
    enum class Kind : std::uint8_t {
        TooLargeForClues,
        TooLargeForSymmetry,
        /// `first` is blocked, but turns onto the free square `second`. If the board cannot be turned, neither is set.
        NotSymmetric,
        StartOnHole,
        EndOnHole,
        EndOnStart,
        /// The remaining kinds are about the clue `first`. The last two also name `second`, which clashes with it.
        ClueOnHole,
        NumberOutOfRange,
        NumberTwice,
        SquareTwice,
    };

    Kind kind;
    /// The clues at fault. The start counts as a clue for move 1, and the end as a clue for the last move.
    Clue first{};
    Clue second{};
};

/// Returns the first conflict in a puzzle, if it has one. The solvers accept only puzzles without a conflict.
std::optional<Conflict> conflictIn(const Puzzle& puzzle);

} // namespace kt
