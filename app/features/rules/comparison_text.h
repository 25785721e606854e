#pragma once

#include "solver/analysis/compare.h"

#include <QCoreApplication>

namespace kt {

/// A comparison as a table, for the window and the command line alike.
class ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)

public:
    struct Cell {
        QString text;
        /// For sorting.
        double value = 0;
    };

    /// All that is needed to repeat it, but the strategies' names.
    static QString caption(std::span<const Comparison> study);
    /// What "at least" means in its tables; empty if no run gave up.
    static QString footnote(std::span<const Comparison> study);
    static QString label(const Comparison& comparison, const StrategyResult& result);
    /// The first heading is for the heuristic's name; figures() fills the rest. Searches and walks have their own
    /// columns.
    static QStringList headings(std::span<const Strategy> strategies);
    static std::vector<Cell> figures(const StrategyResult& result, std::span<const Strategy> among);
    /// The share of the runs that found a tour. It is never rounded to none or to all.
    static QString successRate(const StrategyResult& result);
    static QString allSizes() { return tr("All sizes"); }
    static QString tooManyTrials(std::int64_t limit);
    static QString describe(const Trial& trial, const Strategy& strategy, BoardSize size);

    /// In aligned columns, under the names typed on the command line. Of several sizes, each has its own, and
    /// the totals come last.
    static QString table(std::span<const Comparison> study);

private:
    static QString sampling(std::span<const Comparison> study);
    static QString table(std::span<const StrategyResult> results, std::span<const Strategy> strategies);
};

} // namespace kt
