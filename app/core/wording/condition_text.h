#pragma once

#include "solver/problem/conflict.h"
#include "solver/problem/solution.h"

#include <QCoreApplication>

namespace kt {

/// Ends, clues and symmetry, in words.
class ConditionText {
    Q_DECLARE_TR_FUNCTIONS(ConditionText)

public:
    static QString conflict(const Conflict& conflict, const Puzzle& puzzle);
    static QString rule(const Clue& clue, BoardSize size);

    /// Whether the clues have one completion. Empty if they have none, for the proof says that.
    static QString solutions(SolutionCount count);
    /// As in JSON; never translated.
    static QString key(SolutionCount count);
    /// Empty for Symmetry::None.
    static QString symmetry(Symmetry symmetry);
};

} // namespace kt
