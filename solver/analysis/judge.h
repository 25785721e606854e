#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

namespace kt {

/// One line of a program's trace, in which a square is placed or taken back.
struct TraceStep {
    Square square;
    bool advances = true;
};

/// A tour as someone wrote it, as numbers on squares. It may be incomplete or wrong.
struct WrittenTour {
    struct Entry {
        MoveNumber number = 0;
        Square square;
    };

    Board board;
    /// The number that the writer gives to the first square: 0 or 1.
    MoveNumber firstNumber = 1;
    /// The numbered squares, sorted by number.
    std::vector<Entry> entries{};
    /// Squares that the tour must visit at given move numbers. These count from 1, whatever `firstNumber` is.
    std::vector<Clue> clues{};
    /// Every advance and backtrack, if the text lists them. `entries` is then the path after the last of them.
    std::vector<TraceStep> trace{};

    StepTally traceTally() const
    {
        return StepTally::after(std::ssize(trace), static_cast<MoveNumber>(entries.size()));
    }
};

enum class Verdict : std::uint8_t { Open, Closed, Partial, Invalid };

/// The first error in a written tour. Its move numbers are counted as the writer counts them, from 0 or from 1.
struct Fault {
    enum class Kind : std::uint8_t {
        /// The move from `number` - 1 on squares[0] to `number` on squares[1] is not a knight's move.
        IllegalJump,
        /// `number` is on both squares[0] and squares[1].
        RepeatedNumber,
        MissingNumber,
        /// Move `number` returns to squares[0], which move `otherNumber` has already visited.
        RepeatedSquare,
        OffBoard,
        OnBlockedSquare,
        /// `number` is on squares[0], which contradicts the requirement that `otherNumber` is on squares[1].
        BrokenClue,
    };

    Kind kind;
    MoveNumber number = 0;
    std::vector<Square> squares{};
    MoveNumber otherNumber = 0;
    /// If a number is missing, these are the first few numbers that occur twice. One is usually a typing error for it.
    std::vector<MoveNumber> repeated{};
};

struct Judgement {
    Verdict verdict = Verdict::Partial;
    /// How many numbered squares were written, whether right or wrong.
    int visited = 0;
    /// The written path up to its first fault.
    std::vector<Square> legalPath{};
    std::optional<Fault> fault{};
    /// Whether the path is a partial tour that has no move left.
    bool isStuck = false;
    // The next two members are set only for a complete tour.
    Symmetry symmetry = Symmetry::None;
    /// Whether the move numbers have the same sum in every row, and the same sum in every column.
    bool isMagic = false;
};

/// Checks a written tour against the rules of the puzzle.
Judgement judge(const WrittenTour& tour);

} // namespace kt
