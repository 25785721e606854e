#pragma once

#include "solver/diagnosis/log_outlook.h"

#include <QCoreApplication>

namespace kt {

/// What a call log shows, in sentences. Squares have the coordinates that the program itself printed.
class LogText {
    Q_DECLARE_TR_FUNCTIONS(LogText)

public:
    explicit LogText(const LogReport& report) : m_report(report) {}

    /// Says which rule is broken, or how the log ends.
    QString whatHappened() const;
    /// Says what to look for in the code. Each entry is a paragraph.
    QStringList advice() const;
    QStringList outlook(const LogOutlook& outlook) const;

    /// Says where the print line goes.
    static QString whereToPrint();

private:
    QString named(Square square) const;
    QString fault(const BrokenRule& broken) const;
    QString ending() const;
    /// Says why the fault may lie in the log or in the size, and not in the program.
    QString doubt() const;
    QString explanation(const LogCause& cause) const;
    static QStringList usualCauses(LogRule rule);
    static QStringList forecast(const LogOutlook& outlook);

    const LogReport& m_report;
};

} // namespace kt
