#pragma once

#include "solver/construct/request.h"

#include <QCoreApplication>

namespace kt {

/// How a run ended, in words. "No tour" is said only of a proof.
class Outcomes {
    Q_DECLARE_TR_FUNCTIONS(Outcomes)

public:
    /// As in JSON and CSV; never translated.
    static QString key(Outcome outcome);

    static QString found(const Request& request, const Tour& tour);
    static QString impossible(const Request& request, const Impossibility& proof);
    /// Without the claim that it proves.
    static QString reason(const Impossibility& proof, BoardSize size);
    static QString gaveUp(const Request& request, StopCause cause);
    static QString of(const Request& request, const Solution& solution);

    static QString notApplicable(Heuristic heuristic);
    static QString tooLargeToCount(const Board& board);
};

} // namespace kt
