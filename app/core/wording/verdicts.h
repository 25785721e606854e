#pragma once

#include "solver/formats/board_file.h"
#include "solver/formats/read_error.h"
#include "solver/formats/reading.h"

#include <QCoreApplication>

namespace kt {

/// Puts into words whether a written tour is valid, and how its text was read.
class Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)

public:
    /// Returns the word for this verdict in JSON output, such as "invalid". It is never translated.
    static QString key(Verdict verdict);

    static QString of(const Judgement& judgement, const Board& board);
    static QString fault(const Fault& fault, BoardSize size);
    /// Returns a phrase such as "8×8 grid, numbered from 0".
    static QString howRead(BoardSize grid, MoveNumber firstNumber);
    static QString howRead(const Reading& reading);
    static QString howRead(const BoardMask& mask);
    /// For a text that can be read as a tour in two ways, says in one sentence whether each way gives a valid tour.
    static QString ofBoth(const Judgement& first, const Reading& firstReading, const Judgement& second,
                          const Reading& secondReading);
    /// Returns the verdict with any remarks, such as that the knight is stuck or that the tour is symmetric.
    static QString inFull(const Judgement& judgement, const Reading& reading);
    /// Says in a sentence how the text was read.
    static QString readAs(const Reading& reading);
    static QString unreadable(const ReadError& error);

private:
    static QString layout(const Reading& reading);
};

} // namespace kt
