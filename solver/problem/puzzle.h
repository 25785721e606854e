#pragma once

#include "solver/board/symmetry.h"

namespace kt {

enum class Ending : std::uint8_t { Open, Closed };

/// A requirement that the tour visits `square` as move `number`.
struct Clue {
    MoveNumber number = 0;
    Square square;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false report on every defaulted <=>
    friend constexpr auto operator<=>(const Clue&, const Clue&) = default;
};

/// The requirements that a puzzle may put on a tour, besides where it starts and whether it is closed.
struct Conditions {
    /// The largest board that may have clues (move numbers fixed on squares). Such puzzles go to a SAT solver, whose
    /// input grows with the square of the board's area.
    static constexpr int maxSquaresWithClues = 256;
    static constexpr int maxSquaresWithSymmetry = 10'000;

    std::optional<Square> end{};
    /// The clues, sorted by move number.
    std::vector<Clue> clues{};
    /// The symmetry that the tour must have. It is set only for closed tours.
    Symmetry symmetry = Symmetry::None;

    bool any() const { return *this != Conditions(); }
    bool leaveStartOpen() const { return !clues.empty() && clues.front().number != 1; }
    std::optional<MoveNumber> clueOn(Square square) const;

    friend bool operator==(const Conditions&, const Conditions&) = default;
};

/// The problem that the solvers work on: find a path from `start` that visits every free square once.
struct PathProblem {
    Board board;
    Square start{};
    /// If `home` is set, the path must end a knight's move from it. A closed tour's home is its start. If the path is
    /// only one part of a tour, the home is where the tour goes on: a blocked square, or one just off the board.
    std::optional<Square> home{};
    std::optional<Square> end{};
    /// Squares that must be visited at given move numbers, sorted by number. Only the depth-first search obeys them.
    std::vector<Clue> clues{};

    bool mayEndOn(Square square) const
    {
        return (!home || isKnightMove(square, *home)) && square == end.value_or(square) &&
               (square != start || board.freeCount() == 1);
    }
};

/// What the user asks for: a tour of this board that meets these conditions.
struct Puzzle {
    Board board;
    /// The start square, or nothing if any will do. The solver chooses one only if some move numbers are prescribed.
    std::optional<Square> start = Square{};
    Ending ending = Ending::Open;
    Conditions conditions{};

    /// Converts the puzzle to the form that the solvers work on. The puzzle must have a start.
    PathProblem pathProblem() const;
    Puzzle startingAt(Square square) const { return {board, square, ending, conditions}; }
    Puzzle withoutStart() const { return {board, std::nullopt, ending, conditions}; }
    bool allowsStart(Square square) const { return board.isFree(square) && !forbids(1, square); }
    /// Returns the start if there is one, or else the first free square on which the conditions allow move 1.
    Square startOrDefault() const;
    /// Returns a copy with a valid start. A start that is missing, blocked or against the conditions becomes the first
    /// allowed square. It is left empty instead if there are clues (move numbers fixed on squares) but none for move 1.
    Puzzle startingWhereAllowed() const;
    /// Returns every square whose move number is prescribed, sorted by number. A required end has the last number.
    std::vector<Clue> fixedMoves() const;
    /// Returns the requirement, if any, that puts this move number on another square, or another number on this square.
    std::optional<Clue> forbids(MoveNumber number, Square square) const;

    /// Says whether a complete tour of the board has the required ending and meets the conditions.
    bool isMetBy(const Tour& tour) const;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace kt
