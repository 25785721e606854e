#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

namespace kt {

/// A line of a trace: a square that is placed, or taken back.
struct TraceStep {
    Square square;
    bool advances = true;
};

/// What someone wrote, right or wrong: numbers on squares.
struct WrittenTour {
    struct Entry {
        MoveNumber number = 0;
        Square square;
    };

    Board board;
    /// What the writer calls the first square: 0 or 1.
    MoveNumber firstNumber = 1;
    /// In rising order of number.
    std::vector<Entry> entries{};
    /// What it was asked to meet, with moves counted from 1.
    std::vector<Clue> clues{};
    /// If it was written as a trace: every step. The entries are then the path at its end.
    std::vector<TraceStep> trace{};

    StepTally traceTally() const
    {
        return StepTally::after(std::ssize(trace), static_cast<MoveNumber>(entries.size()));
    }
};

enum class Verdict : std::uint8_t { Open, Closed, Partial, Invalid };

/// The first thing that is wrong. Numbers are the writer's own.
struct Fault {
    enum class Kind : std::uint8_t {
        /// From `number` - 1 on squares[0] to `number` on squares[1].
        IllegalJump,
        /// `number` is on both squares.
        RepeatedNumber,
        MissingNumber,
        /// `number` comes back to squares[0], which `otherNumber` had visited.
        RepeatedSquare,
        OffBoard,
        OnBlockedSquare,
        /// `number` is on squares[0], though a clue puts `otherNumber` on squares[1].
        BrokenClue,
    };

    Kind kind;
    MoveNumber number = 0;
    std::vector<Square> squares{};
    MoveNumber otherNumber = 0;
    /// For MissingNumber: the first few numbers that are repeated, since one of them usually stands in its place.
    std::vector<MoveNumber> repeated{};
};

struct Judgement {
    Verdict verdict = Verdict::Partial;
    /// How many entries were written, right or wrong.
    int visited = 0;
    /// As far as it is right.
    std::vector<Square> legalPath{};
    std::optional<Fault> fault{};
    /// Whether it is a partial tour that has no move left.
    bool isStuck = false;
    // Only a whole tour has these.
    Symmetry symmetry = Symmetry::None;
    /// Whether all its rows have the same sum, and so have all its columns.
    bool isMagic = false;
};

Judgement judge(const WrittenTour& tour);

} // namespace kt
