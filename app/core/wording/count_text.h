#pragma once

#include "solver/count/count.h"
#include "solver/count/estimate.h"

#include <QCoreApplication>

namespace kt {

/// Puts exact and estimated counts of tours into words.
class CountText {
    Q_DECLARE_TR_FUNCTIONS(CountText)

public:
    /// Returns every digit of the count, with the thousands separator of the user's language.
    static QString inFull(const TourCount& count);
    /// Returns the count in full if it is short enough for a square of the board, or else in scientific notation.
    static QString brief(const TourCount& count);
    /// Rounds to `digits` significant digits. Large values are written in scientific notation, as in 1.96×10¹⁶.
    static QString rounded(double value, int digits = 3);

    static QString tooLarge();
    static QString tooLargeToEstimate(const Board& board);
    static QString tooRare();
    static QString about(const CountEstimate& estimate);
    static QString interval(const CountEstimate& estimate);

private:
    static QString scientific(double mantissa, int exponent, int digits);
};

} // namespace kt
