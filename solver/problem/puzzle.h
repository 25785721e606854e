#pragma once

#include "solver/board/board.h"

namespace kt {

enum class Ending : std::uint8_t { Open, Closed };

/// What the solvers work on: visit every free square once, from `start`.
struct PathProblem {
    Board board;
    Square start{};
    /// If set, the last square must be a knight's move from it. A closed tour's home is its start; to finish a
    /// half-made tour or to link two blocks it is a blocked square, or one just off the board.
    std::optional<Square> home{};
};

/// What people ask for: a tour of this board that meets these conditions.
struct Puzzle {
    Board board;
    Square start{};
    Ending ending = Ending::Open;

    PathProblem pathProblem() const
    {
        return {board, start, ending == Ending::Closed ? std::optional(start) : std::nullopt};
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace kt
