#pragma once

#include "solver/analysis/explain.h"

#include <QCoreApplication>

namespace kt {

/// Puts into words how many backtracks a search needs, and why. An estimate is always marked as an estimate.
class CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)

public:
    /// Returns the number alone, such as "67,707", or "≈ 1.23×10^13" for an estimate.
    static QString figure(const Cost& cost);
    /// Returns a phrase such as "67,707 backtracks" or "an estimated 1.23×10^13 backtracks".
    static QString backtracks(const Cost& cost);

    /// Says that no tour can follow the first move of `branch`, and how many backtracks the search wastes on it.
    static QString mistake(const Branch& branch, const Puzzle& puzzle);
    /// Names the first move of a user's path that no tour can follow. `number` is its number as the user wrote it.
    static QString firstMistake(const Puzzle& puzzle, MoveNumber move, const QString& number, const QString& square);
    static QString summary(const Explanation& explanation);
    /// Returns a table of the moves that lead to no tour, with the backtracks that each costs. It may be empty.
    static QString table(const Explanation& explanation);
    static QString total(const Cost& cost);
    static QString timeLeft(Seconds time);
    static QString tooLargeToTell();

private:
    /// Returns a rough duration for a forecast, such as "about 3 minutes" or "about 40 years".
    static QString roughTime(Seconds time);
};

} // namespace kt
