#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/program_model.h"

namespace kt {

/// One line of a call log: what a user's program printed at the top of its recursive function, or of its main loop.
struct LoggedCall {
    /// The move number or depth, which may begin at any value.
    int number = 0;
    /// The square, in the program's own coordinates.
    Square square;
};

/// The rules that every backtracking search obeys. Each is named after the error that breaks it.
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
    /// The number of the first call that breaks the rule, counted from 1.
    std::int64_t call = 0;
    /// The last square of the path at that call.
    Square from;
    /// The square that the program went to, or should have tried.
    Square square;
};

/// A bug that may explain a program's call log, described as a change to the rules of backtracking.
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
    /// The move that is never made, for MissesAMove and WrongMove. In a report it is empty if several moves would fit.
    std::optional<Move> missingMove{};
    /// For a mistyped move (WrongMove), the offset that the program uses in place of the correct one.
    std::optional<Offset> wrongOffset{};
    std::vector<BoardEdge> skippedEdges{};
    /// If true, a repeated line is read as a second call from a duplicate move, and not as a loop that comes back.
    bool isRecursive = false;
};

/// The state of the search at the end of a log that breaks no rule.
enum class LogEnd : std::uint8_t {
    /// The search still has moves to try.
    Unfinished,
    Tour,
    /// One square is left, and the knight can reach it. Some correct programs fill that square without a call.
    OneSquareShort,
    /// The board is full, but the tour is not closed as it should be.
    OpenTour,
    FirstDeadEnd,
    TriedEverything,
};

/// The result of checking a call log (the lines that a program prints, one for each call of its search function). Its
/// squares are counted from 0, even if the program counts from 1.
struct LogReport {
    Board board;
    Ending ending = Ending::Open;
    /// The number that the program gives to the first row and column.
    int origin = 0;
    std::int64_t calls = 0;
    std::optional<BrokenRule> broken{};
    LogEnd end = LogEnd::Unfinished;
    /// The possible bugs. Each one explains the whole log by itself.
    std::vector<LogCause> causes{};
    /// A bug that explains much of the log, but not all of it. It is set only if no bug explains the whole log.
    std::optional<LogCause> partialCause{};

    /// The path and the step counts at the broken rule, or at the end of the log if no rule is broken.
    std::vector<Square> path{};
    StepTally tally{};
    /// The first steps of the search, up to the limit that the checker was given.
    std::vector<TraceStep> steps{};

    /// True if the program makes the call first, and only then tests whether the square is usable.
    bool callsBeforeTesting = false;
    /// True if the input was a trace, which has a line for each advance and each backtrack, rather than for each call.
    bool isTrace = false;
    int firstNumber = 1;
    /// True if later move numbers fall below the first. The log has then lost its beginning, and cannot be judged.
    bool lacksBeginning = false;
    /// True if the log has many calls but never reaches the last row or column, so the board may really be smaller.
    bool suggestsSmallerBoard = false;
    /// True if the check ended at its limit on calls, so the log may be longer.
    bool isAtLimit = false;
    /// The number of the line at which the check ended, if a line was cut short or malformed.
    std::optional<std::int64_t> damagedLine{};

    /// Says whether a log that starts with this move number may have lost its first lines. Programs start at 0, 1 or 2.
    static constexpr bool mayLackBeginning(int number) { return number > 2; }
    bool endsInTour() const { return !broken && (end == LogEnd::Tour || end == LogEnd::OneSquareShort); }
};

} // namespace kt
