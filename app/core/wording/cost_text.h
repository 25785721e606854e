#pragma once

#include "solver/analysis/explain.h"

#include <QCoreApplication>

namespace kt {

/// What a search costs and why, in words. An estimate is always called one.
class CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)

public:
    /// "67,707", or for an estimate "≈ 1.23×10^13".
    static QString figure(const Cost& cost);
    /// "67,707 backtracks", or "an estimated 1.23×10^13 backtracks".
    static QString backtracks(const Cost& cost);

    /// Says that a move is a mistake, and what it costs.
    static QString mistake(const Branch& branch, const Puzzle& puzzle);
    /// For a path that was not taken back, and so has no cost. `number` is what its writer calls the move.
    static QString firstMistake(const Puzzle& puzzle, MoveNumber move, const QString& number, const QString& square);
    static QString summary(const Explanation& explanation);
    /// A line for each branch, under headings; nothing if there is none.
    static QString table(const Explanation& explanation);
    static QString total(const Cost& cost);
    static QString timeLeft(Seconds time);
    static QString tooLargeToTell();

private:
    /// Only as exact as a forecast deserves: "about 3 minutes", "about 40 years".
    static QString roughTime(Seconds time);
};

} // namespace kt
