#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// A reason why a puzzle is invalid: its requirements contradict each other, or its board is too large for them. A
/// valid puzzle may still have no tour.
struct Conflict {
    enum class Kind : std::uint8_t {
        TooLargeForClues,
        TooLargeForSymmetry,
        /// The rotation that the symmetry requires maps the blocked square `first` onto the free square `second`.
        /// Neither is set if a quarter turn is required of a board that is not square.
        NotSymmetric,
        StartOnHole,
        EndOnHole,
        EndOnStart,
        /// The remaining kinds are faults in a clue (a move number that is fixed on a square), which is stored in
        /// `first`. In the last two kinds, another clue, `second`, has the same number or the same square.
        ClueOnHole,
        NumberOutOfRange,
        NumberTwice,
        SquareTwice,
    };

    Kind kind;
    /// The squares at fault, with the move numbers required on them. The start has 1, and the end the last number.
    Clue first{};
    Clue second{};
};

/// Returns the first reason, if any, why a puzzle is invalid, such as a start on a blocked square or two numbers
/// required on one square. The solvers accept only valid puzzles.
std::optional<Conflict> conflictIn(const Puzzle& puzzle);

} // namespace kt
