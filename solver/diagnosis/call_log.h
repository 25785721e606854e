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
    /// The number of the first call that breaks the rule, counted from 1.
    std::int64_t call = 0;
    /// The last square of the path at that call.
    Square from;
    /// The square that the program went to, or should have tried.
    Square square;
};

/// A bug that may explain a log, described as a change to the rules of backtracking.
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
    /// The move that is never made, for MissesAMove and WrongMove. A report leaves it empty if several moves would fit.
    std::optional<Move> missingMove{};
    /// The offset that the program uses instead of the missing move, for WrongMove.
    std::optional<Offset> wrongOffset{};
    std::vector<BoardEdge> skippedEdges{};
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

/// The result of checking a call log. Its squares are counted from 0, whatever the program counts from.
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
    /// A bug that explains much more of the log than the correct rules do. It is set only if `causes` is empty.
    std::optional<LogCause> partialCause{};

    /// The path and the step counts at the broken rule, or at the end of the log if no rule is broken.
    std::vector<Square> path{};
    StepTally tally{};
    /// The first steps of the search, up to the limit that the checker was given.
    std::vector<TraceStep> steps{};

    /// True if the program makes the call first, and only then tests whether the square is usable.
    bool callsBeforeTesting = false;
    /// True if the report was made from a trace, in which each line is a step rather than a call.
    bool isTrace = false;
    int firstNumber = 1;
    /// True if later move numbers fall below the first. The log has then lost its beginning, and cannot be judged.
    bool lacksBeginning = false;
    /// True if the log has many calls but never reaches the last row or column, so the board may really be smaller.
    bool suggestsSmallerBoard = false;
    /// The number of the line at which the check ended, if a line was cut short or malformed.
    std::optional<std::int64_t> damagedLine{};

    /// Programs count from 0, 1 or 2. A higher first number suggests that a terminal has dropped the first lines.
    static constexpr bool mayLackBeginning(int number) { return number > 2; }
    bool endsInTour() const { return !broken && (end == LogEnd::Tour || end == LogEnd::OneSquareShort); }
};

} // namespace kt
