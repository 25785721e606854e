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
    /// The first heading is for the heuristic's name; figures() fills the rest.
    static QStringList headings();
    static std::vector<Cell> figures(const StrategyResult& result);
    static QString describe(const Trial& trial, BoardSize size);

    /// In aligned columns, under the names typed on the command line. Of several sizes, each has its own.
    static QString table(std::span<const Comparison> study);
    /// One table of all sizes, with its headings first, for a report.
    static std::vector<QStringList> cells(std::span<const Comparison> study);

private:
    static QString sampling(std::span<const Comparison> study);
};

} // namespace kt
