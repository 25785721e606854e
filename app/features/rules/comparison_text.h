#pragma once

#include "solver/analysis/compare.h"

#include <QCoreApplication>

namespace kt {

/// Turns the results of a comparison into tables and captions, for both the window and the command line.
class ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)

public:
    struct Cell {
        QString text;
        /// The number by which the cell is sorted.
        double value = 0;
    };

    /// Returns a caption that gives every setting needed to repeat the study, except for the strategies' names.
    static QString caption(std::span<const Comparison> study);
    /// Returns a note that explains the ≥ sign in the study's tables, or an empty string if no search gave up.
    static QString footnote(std::span<const Comparison> study);
    static QString label(const Comparison& comparison, const StrategyResult& result);
    /// Returns the column titles. The first column holds the strategy's name, and figures() fills the others.
    /// Backtracking searches and walks have different columns.
    static QStringList headings(std::span<const Strategy> strategies);
    static std::vector<Cell> figures(const StrategyResult& result, std::span<const Strategy> among);
    /// Returns the percentage of runs that found a tour, with enough decimals that it is never rounded to 0% or 100%.
    static QString successRate(const StrategyResult& result);
    static QString allSizes() { return tr("All sizes"); }
    static QString tooManyTrials(std::int64_t limit);
    static QString describe(const Trial& trial, const Strategy& strategy, BoardSize size);

    /// Returns the study as plain text in aligned columns, with the strategies named as on the command line. If there
    /// are several board sizes, each has its own table, and the totals come last.
    static QString table(std::span<const Comparison> study);

private:
    static QString sampling(std::span<const Comparison> study);
    static QString table(std::span<const StrategyResult> results, std::span<const Strategy> strategies);
};

} // namespace kt
