#pragma once

#include "solver/problem/request.h"
#include "solver/problem/solution.h"

#include <QCoreApplication>

namespace kt {

/// How a run ended, in words. "No tour" is said only of a proof.
class Outcomes {
    Q_DECLARE_TR_FUNCTIONS(Outcomes)

public:
    /// As in JSON and CSV; never translated.
    static QString key(Outcome outcome);

    /// Names what the puzzle asks for, such as "closed tour". Any sentence that denies a tour needs it.
    static QString kindOfTour(const Puzzle& puzzle);
    static QString noTourFrom(const Puzzle& puzzle, const QString& square);

    static QString found(const Puzzle& puzzle, const Tour& tour);
    static QString impossible(const Puzzle& puzzle, const Impossible& proof);
    /// Without the claim that it proves.
    static QString reason(const Impossible& proof, BoardSize size);
    /// For a bar that has more to say besides.
    static QString briefReason(const Impossible& proof, BoardSize size);
    /// What the marks of a proof on the board mean, if they need words.
    static QString legend(const Impossible& proof);
    static QString gaveUp(const Limits& limits, StopCause cause);
    /// How far a walk got.
    static QString stuck(const Board& board, const Tour& walk);
    static QString of(const Request& request, const Solution& solution);

    static QString notApplicable(const Request& request);

private:
    static QString claim(const Puzzle& puzzle);
    static QString shortage(const QString& text, const Impossible& proof, BoardSize size);
};

} // namespace kt
