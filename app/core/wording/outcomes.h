#pragma once

#include "solver/problem/request.h"
#include "solver/problem/solution.h"

#include <QCoreApplication>

namespace kt {

/// Puts into words how a run ended. The text says that there is no tour only if that has been proved.
class Outcomes {
    Q_DECLARE_TR_FUNCTIONS(Outcomes)

public:
    /// Returns the word for this outcome in JSON and CSV output, such as "gave-up". It is never translated.
    static QString key(Outcome outcome);

    /// Names what the puzzle asks for, such as "closed tour". Any sentence that says there is no tour must use it.
    static QString kindOfTour(const Puzzle& puzzle);
    static QString noTourFrom(const Puzzle& puzzle, const QString& square);

    static QString found(const Puzzle& puzzle, const Tour& tour);
    static QString impossible(const Puzzle& puzzle, const Impossible& proof);
    /// Gives only the reason why there is no tour, without first saying that a tour is impossible.
    static QString reason(const Impossible& proof, BoardSize size);
    /// Returns a shorter form of reason(), for a message that has other things to say too.
    static QString briefReason(const Impossible& proof, BoardSize size);
    /// Explains the marks that a proof draws on the board. It is empty if they need no explanation.
    static QString legend(const Impossible& proof);
    static QString gaveUp(const Limits& limits, StopCause cause);
    /// Says how far a walk (a search that never backtracks) got before it was stuck.
    static QString stuck(const Board& board, const Tour& walk);
    static QString of(const Request& request, const Solution& solution);

    static QString notApplicable(const Request& request);

private:
    static QString claim(const Puzzle& puzzle);
    static QString shortage(const QString& text, const Impossible& proof, BoardSize size);
};

} // namespace kt
