#pragma once

#include "solver/analysis/judge.h"
#include "solver/diagnosis/departure.h"

#include <QCoreApplication>

namespace kt {

/// Rules of the user's own, and how a tour stands to one, in words.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    static QString error(const RuleError& error);
    static QString badScore(Square square, BoardSize size);
    static QString meaning(Quantity quantity);
    /// What else a formula may hold.
    static QString syntax();
    /// On one line, without what SVG or a terminal could not show, and no longer than a name may be.
    static std::string cleanName(const QString& name);

    static QString conformity(const Conformity& conformity, const Request& request, Ties ties, const WrittenTour& tour);

private:
    static QString departure(const Departure& departure, const Request& request, MoveNumber firstNumber);
};

} // namespace kt
