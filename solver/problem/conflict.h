#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Why a puzzle contradicts itself. Conditions that are consistent but have no tour are not a conflict.
struct Conflict {
    enum class Kind : std::uint8_t {
        TooLargeForClues,
        TooLargeForSymmetry,
        /// `first` is blocked, and its image under the turn is not. If the board is not square, neither is set.
        NotSymmetric,
        StartOnHole,
        EndOnHole,
        EndOnStart,
        /// The rest are about `first`, and then about `second`.
        ClueOnHole,
        NumberOutOfRange,
        NumberTwice,
        SquareTwice,
    };

    Kind kind;
    /// The start counts as move 1, and the end as the last move.
    Clue first{};
    Clue second{};
};

/// The solvers take only puzzles that have none.
std::optional<Conflict> conflictIn(const Puzzle& puzzle);

} // namespace kt
