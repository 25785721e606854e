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

    static QString caption(const Comparison& comparison);
    /// The first heading is for the heuristic's name; figures() fills the rest.
    static QStringList headings();
    static std::vector<Cell> figures(const MethodResult& result);
    static QString describe(const Trial& trial, BoardSize size);

    /// In aligned columns, under the names typed on the command line.
    static QString table(const Comparison& comparison);
    /// A line a run; never translated.
    static QByteArray csv(const Comparison& comparison);
};

} // namespace kt
