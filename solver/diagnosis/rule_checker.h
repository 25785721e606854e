#pragma once

#include "solver/diagnosis/call_log.h"

#include <bitset>

namespace kt {

/// Finds the first call in a program's log that breaks a rule of backtracking. The moves may come in any order.
///
/// A call's number gives its depth, so a lower number is a backtrack. Many programs call first and test afterwards, so
/// a call to a square that is off the board or in use is allowed: only going on from there breaks a rule. A call that
/// repeats the depth and square of an open call is a return to that call, as a non-recursive program prints it.
class RuleChecker {
public:
    /// The checker allows the behaviour of the bug `assumed`, and records the first `maxSteps` steps.
    RuleChecker(const Board& board, Ending ending, int origin, LogCause assumed = {}, std::size_t maxSteps = 0);

    /// Checks the log's next call. Does nothing once a rule is broken, or the program has begun from another square.
    void check(const LoggedCall& call);

    int origin() const { return m_origin; }
    /// Returns the assumed bug, with any details that the log has revealed, such as the wrong offset.
    const LogCause& assumed() const { return m_assumed; }
    const std::optional<BrokenRule>& broken() const { return m_broken; }
    /// Returns how the log ends. It is meaningful only if no bug is assumed and no rule is broken.
    LogEnd end() const;
    std::vector<Square> path() const;
    StepTally tally() const { return m_tally; }
    bool hasRejectedCall() const { return m_hasRejectedCall; }
    const std::vector<TraceStep>& steps() const { return m_steps; }

private:
    enum class Placing : std::uint8_t { Placed, OffTheBoard, InUse };

    struct Level {
        Square square;
        Placing placing;
        std::bitset<moveCount> tried{};
    };

    bool assumes(LogCause::Kind kind) const { return m_assumed.kind == kind; }
    /// Returns the square's index, or nothing if the program cannot stand there.
    std::optional<int> indexOf(Square square) const;
    std::optional<Square> untriedSquareOf(const Level& level, const std::vector<bool>& isMarked) const;
    bool isFull() const { return m_tally.depth() == m_squares; }
    bool hasTour() const;
    bool shouldHaveEnded() const;

    // backUpTo() and checkMove() return false if the logged program breaks a rule of backtracking.
    bool backUpTo(std::size_t levels);
    bool checkMove(Square square);
    void enter(Square square);
    void record(TraceStep step);
    bool fail(LogRule rule, Square square);

    BoardSize m_size;
    MoveNumber m_squares;
    Ending m_ending;
    int m_origin;
    LogCause m_assumed;
    std::size_t m_maxSteps;
    std::vector<bool> m_isUsable;
    std::vector<bool> m_isMarked;

    std::vector<Level> m_stack;
    std::int64_t m_calls = 0;
    std::int64_t m_firstNumber = 0;
    bool m_hasLeftStart = false;
    bool m_hasRejectedCall = false;
    StepTally m_tally;
    std::vector<TraceStep> m_steps;
    std::optional<BrokenRule> m_broken;
};

} // namespace kt
