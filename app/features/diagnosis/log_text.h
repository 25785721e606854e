#pragma once

#include "solver/diagnosis/log_outlook.h"

#include <QCoreApplication>

namespace kt {

/// Puts a LogReport into sentences. Squares are given in the coordinates that the user's program printed.
class LogText {
    Q_DECLARE_TR_FUNCTIONS(LogText)

public:
    explicit LogText(const LogReport& report) : m_report(report) {}

    /// Says which rule of backtracking the user's program breaks, or how its log ends.
    QString whatHappened() const;
    /// Says what to look for in the code. Each entry is a paragraph.
    QStringList advice() const;
    QStringList outlook(const LogOutlook& outlook) const;

    /// Tells the user where to add the line of code that prints the log.
    static QString whereToPrint();

private:
    QString named(Square square) const;
    QString fault(const BrokenRule& broken) const;
    QString ending() const;
    /// Warns that the log may be incomplete or the board's size wrong, so that the program may not be at fault.
    QString doubt() const;
    QString explanation(const LogCause& cause) const;
    static QStringList usualCauses(LogRule rule);
    static QStringList forecast(const LogOutlook& outlook);

    const LogReport& m_report;
};

} // namespace kt
