#pragma once

#include "solver/problem/conflict.h"
#include "solver/problem/solution.h"

#include <QCoreApplication>

namespace kt {

/// Puts a puzzle's conditions into words: its end square, its clues (fixed move numbers) and its symmetry.
class ConditionText {
    Q_DECLARE_TR_FUNCTIONS(ConditionText)

public:
    static QString conflict(const Conflict& conflict, const Puzzle& puzzle);
    static QString rule(const Clue& clue, BoardSize size);

    /// Says whether one tour or several fit the clues. It is empty if none fits, as another message says that.
    static QString solutions(SolutionCount count);
    /// Returns the word for this count in JSON output, such as "many". It is never translated.
    static QString key(SolutionCount count);
    /// Describes a tour's symmetry. Returns an empty string for Symmetry::None.
    static QString symmetry(Symmetry symmetry);
};

} // namespace kt
