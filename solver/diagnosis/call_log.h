#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/program_model.h"

namespace kt {

/// One line of a call log: what a program printed at the top of its recursive function, or of its main loop.
struct LoggedCall {
    /// The move number or depth, which may begin at any value.
    int number = 0;
    /// In the program's own coordinates.
    Square square;
};

/// The rules that every backtracking search obeys, each named after the way in which it is broken.
enum class LogRule : std::uint8_t {
    NotAKnightsMove,
    OffTheBoard,
    SquareInUse,
    SkipsAFreeSquare,
    TriesASquareTwice,
    NumberJumps,
    GoesOnAfterATour,
};

struct BrokenRule {
    LogRule rule;
    /// The first call that shows it, counted from 1.
    std::int64_t call = 0;
    /// The last square of the path.
    Square from;
    /// The square that the program went to, or should have tried.
    Square square;
};

/// A bug, as a change to one of the rules.
struct LogCause {
    enum class Kind : std::uint8_t {
        None,
        NeverUnmarks,
        NoVisitedTest,
        StartNotMarked,
        WrongMove,
        MissesAMove,
        SkipsAnEdge,
        NegativeIndex,
        GoalNeverMet,
        NeverBacktracks,
    };

    Kind kind = Kind::None;
    /// For MissesAMove and WrongMove: the move that is never made. In a report it is absent if several could be.
    std::optional<Move> missingMove{};
    /// For WrongMove: what the program has in its place.
    std::optional<Offset> wrongOffset{};
    std::vector<BoardEdge> skippedEdges{};
};

/// Where a log that breaks no rule ends.
enum class LogEnd : std::uint8_t {
    /// The search has more to try.
    Unfinished,
    Tour,
    /// The last square is a move away. Some correct programs place it without a call.
    OneSquareShort,
    /// The board is full, but the tour is not closed as it should be.
    OpenTour,
    FirstDeadEnd,
    TriedEverything,
};

/// What a call log shows. Its squares are counted from 0, whatever the program counts from.
struct LogReport {
    Board board;
    Ending ending = Ending::Open;
    /// What the program calls the first row and column.
    int origin = 0;
    std::int64_t calls = 0;
    std::optional<BrokenRule> broken{};
    LogEnd end = LogEnd::Unfinished;
    /// Each of these explains the whole log by itself.
    std::vector<LogCause> causes{};
    /// If none does, this one explains much more of the log than the plain rules do.
    std::optional<LogCause> partialCause{};

    /// The path and the work at the broken rule, or else at the end.
    std::vector<Square> path{};
    StepTally tally{};
    /// The first steps of the search, up to the limit that the checker was given.
    std::vector<TraceStep> steps{};

    /// Whether the program calls for squares that it cannot use, and tests them afterwards.
    bool callsBeforeTesting = false;
    /// Whether it was made from a trace, whose lines are steps.
    bool isTrace = false;
    int firstNumber = 1;
    /// Later numbers fall below the first, so that nothing can be concluded.
    bool lacksBeginning = false;
    /// Whether many calls all keep off the last row and the last column, as on a smaller board.
    bool suggestsSmallerBoard = false;
    /// The check ended at this line, which is cut short or malformed.
    std::optional<std::int64_t> damagedLine{};

    /// Programs begin to count at 0, 1 or 2, and a terminal keeps only the end of a long output.
    static constexpr bool mayLackBeginning(int number) { return number > 2; }
    bool endsInTour() const { return !broken && (end == LogEnd::Tour || end == LogEnd::OneSquareShort); }
};

} // namespace kt
