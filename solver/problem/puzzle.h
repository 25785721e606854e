#pragma once

#include "solver/board/symmetry.h"

namespace kt {

enum class Ending : std::uint8_t { Open, Closed };

/// This square must get this number.
struct Clue {
    MoveNumber number = 0;
    Square square;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false report on every defaulted <=>
    friend constexpr auto operator<=>(const Clue&, const Clue&) = default;
};

/// What may be asked of a tour besides where it starts and whether it closes.
struct Conditions {
    /// The SAT solver's problem grows with the square of the area.
    static constexpr int maxSquaresWithClues = 256;
    static constexpr int maxSquaresWithSymmetry = 10'000;

    std::optional<Square> end{};
    /// In rising order.
    std::vector<Clue> clues{};
    /// Only a closed tour is asked to have one.
    Symmetry symmetry = Symmetry::None;

    bool any() const { return *this != Conditions(); }
    bool leaveStartOpen() const { return !clues.empty() && clues.front().number != 1; }
    std::optional<MoveNumber> clueOn(Square square) const;

    friend bool operator==(const Conditions&, const Conditions&) = default;
};

/// What the solvers work on: visit every free square once, from `start`.
struct PathProblem {
    Board board;
    Square start{};
    /// If set, the last square must be a knight's move from it. A closed tour's home is its start; to finish a
    /// half-made tour or to link two blocks it is a blocked square, or one just off the board.
    std::optional<Square> home{};
    std::optional<Square> end{};
    /// In rising order. Only Search respects them.
    std::vector<Clue> clues{};

    bool mayEndOn(Square square) const
    {
        return (!home || isKnightMove(square, *home)) && square == end.value_or(square) &&
               (square != start || board.freeCount() == 1);
    }
};

/// What people ask for: a tour of this board that meets these conditions.
struct Puzzle {
    Board board;
    /// If it is absent, any start will do. The solver chooses one only where there are clues.
    std::optional<Square> start = Square{};
    Ending ending = Ending::Open;
    Conditions conditions{};

    /// The puzzle must have a start.
    PathProblem pathProblem() const;
    Puzzle startingAt(Square square) const { return {board, square, ending, conditions}; }
    Puzzle withoutStart() const { return {board, std::nullopt, ending, conditions}; }
    bool allowsStart(Square square) const { return board.isFree(square) && !forbids(1, square); }
    /// The start, or else the first square that the holes and the conditions allow as one.
    Square startOrDefault() const;
    /// With its start moved, if need be, to where its holes and conditions let it be. Clues that leave the start open
    /// leave it to the solver.
    Puzzle startingWhereAllowed() const;
    /// The clues, with the end as one more, in rising order.
    std::vector<Clue> fixedMoves() const;
    /// The clue or the end that forbids giving this square this number, if one does.
    std::optional<Clue> forbids(MoveNumber number, Square square) const;

    /// Whether a tour of the board has this ending and meets these conditions.
    bool isMetBy(const Tour& tour) const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace kt
