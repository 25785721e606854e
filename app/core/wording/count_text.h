#pragma once

#include "solver/count/count.h"
#include "solver/count/estimate.h"

#include <QCoreApplication>

namespace kt {

/// Counts of tours, exact and estimated, in words.
class CountText {
    Q_DECLARE_TR_FUNCTIONS(CountText)

public:
    /// Every digit, in the groups of the user's language.
    static QString inFull(const TourCount& count);
    /// In full if that fits a square of the board, and otherwise as a power of ten.
    static QString brief(const TourCount& count);
    /// To this many digits, as in 1.96×10¹⁶.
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
