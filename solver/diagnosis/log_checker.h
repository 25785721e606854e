#pragma once

#include "solver/diagnosis/rule_checker.h"

namespace kt {

/// Checks a call log as it arrives, in bounded memory, and finds the bugs that would explain it.
///
/// One RuleChecker follows the correct rules. For each known bug, another follows the rules as that bug changes them. A
/// bug explains the log if its checker finds no broken rule. Most checkers fail within a few calls, and then stop.
class LogChecker {
public:
    static constexpr int maxSquares = 10'000;
    /// After the log breaks a rule of backtracking, this many more calls are enough to tell which bug is the cause.
    static constexpr std::int64_t callsToFindCause = 100'000;

    struct Options {
        Board board;
        Ending ending = Ending::Open;
        /// The number of the first row and column. If it is empty, 0 and 1 are both tried, and the better fit is used.
        std::optional<int> origin{};
        std::int64_t maxCalls = 10'000'000;
        std::size_t maxSteps = 20'000;
    };

    explicit LogChecker(Options options);

    void check(std::span<const LoggedCall> calls);
    /// Says whether the checker needs no more calls.
    bool isDone() const;
    /// Says whether the calls so far break a rule or end in a tour, so that waiting long for more is pointless.
    bool isConclusive() const;
    LogReport report() const;

private:
    /// The checkers that assume one origin, that is, rows and columns counted from 0 or from 1.
    struct Interpretation {
        RuleChecker plain;
        std::vector<RuleChecker> withBug{};
    };

    const Interpretation& best() const;

    Options m_options;
    std::vector<Interpretation> m_interpretations;
    std::int64_t m_calls = 0;
    int m_firstNumber = 0;
    /// The highest row and the highest column of any call.
    Square m_farthest;
    bool m_lacksBeginning = false;
};

/// Checks that a trace (a list of advances and backtracks) obeys the rules of backtracking. The report has every step.
LogReport checkTrace(const WrittenTour& tour, int origin, Ending ending);

} // namespace kt
