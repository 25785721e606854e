#pragma once

#include "solver/analysis/compare.h"

#include <QCoreApplication>

namespace kt {

/// Turns the results of comparing search strategies into tables and captions, for both the window and the command line.
class ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)

public:
    struct Cell {
        QString text;
        /// The number by which the cell is sorted.
        double value = 0;
    };

    /// Returns a caption that gives every setting needed to repeat these comparisons, except for the strategies' names.
    static QString caption(std::span<const Comparison> study);
    /// Returns a note that the ≥ sign in the tables marks a lower bound. It is empty if no search hit its limit.
    static QString footnote(std::span<const Comparison> study);
    static QString label(const Comparison& comparison, const StrategyResult& result);
    /// Returns the column titles. The first column holds the strategy's name, and figures() fills the others.
    /// Strategies that never backtrack have columns for the lengths of their paths instead of for backtracks.
    static QStringList headings(std::span<const Strategy> strategies);
    static std::vector<Cell> figures(const StrategyResult& result, std::span<const Strategy> among);
    /// Returns the percentage of runs that found a tour, with enough decimals that it is never rounded to 0% or 100%.
    static QString successRate(const StrategyResult& result);
    static QString allSizes() { return tr("All sizes"); }
    static QString tooManyTrials(std::int64_t limit);
    static QString describe(const Trial& trial, const Strategy& strategy, BoardSize size);

    /// Returns the results as plain text in aligned columns, with the strategies named as on the command line. If there
    /// are several board sizes, each has its own table, and the totals come last.
    static QString table(std::span<const Comparison> study);

private:
    static QString sampling(std::span<const Comparison> study);
    static QString table(std::span<const StrategyResult> results, std::span<const Strategy> strategies);
};

} // namespace kt
