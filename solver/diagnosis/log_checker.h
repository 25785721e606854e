#pragma once

#include "solver/diagnosis/rule_checker.h"

namespace kt {

/// Checks a call log as it arrives, in bounded memory, and finds the bugs that would explain it.
///
/// One RuleChecker follows the plain rules, and one more for each bug follows the rules as that bug changes them. A bug
/// explains the log if its checker finds nothing broken. Most of these checkers fail within a few calls, and then cost
/// nothing.
class LogChecker {
public:
    static constexpr int maxSquares = 10'000;
    /// This many calls after a broken rule are enough to tell its causes apart.
    static constexpr std::int64_t callsToFindCause = 100'000;

    struct Options {
        Board board;
        Ending ending = Ending::Open;
        /// Without it, the origin is 0 or 1, whichever breaks a rule later.
        std::optional<int> origin{};
        std::int64_t maxCalls = 10'000'000;
        std::size_t maxSteps = 20'000;
    };

    explicit LogChecker(Options options);

    void check(std::span<const LoggedCall> calls);
    /// Whether it wants no more calls.
    bool isDone() const;
    /// Whether the calls so far break a rule or end in a tour, so that it is not worth a long wait for more.
    bool isConclusive() const;
    LogReport report() const;

private:
    /// The checkers for one origin.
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

/// Checks a trace by the same rules. It keeps every step.
LogReport checkTrace(const WrittenTour& tour, int origin, Ending ending);

} // namespace kt
