#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/departure.h"

#include <QCoreApplication>

namespace kt {

/// The texts about rules (a user's formulas that rank moves): their errors and syntax, and whether a tour obeys one.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    static QString error(const RuleError& error);
    static QString badScore(Square square, BoardSize size);
    static QString meaning(Quantity quantity);
    /// Returns the help text on how a formula is used, with its operators and functions.
    static QString syntax();
    /// Returns a rule's name on one line, cut to the maximum length, without characters that cannot be shown.
    static std::string cleanName(const QString& name);

    static QString conformity(const Conformity& conformity, const Request& request, Ties ties, const WrittenTour& tour);

private:
    static QString departure(const Departure& departure, const Request& request, MoveNumber firstNumber);
};

} // namespace kt
