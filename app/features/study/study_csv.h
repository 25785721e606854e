#pragma once

#include "solver/analysis/compare.h"

#include <QByteArray>

namespace kt {

/// The columns that a list of runs has only if they vary.
struct RunColumns {
    bool size = false;
    bool seed = false;
};

// Neither is ever translated.

/// One line per run.
QByteArray csvOfRuns(std::span<const Comparison> study, RunColumns columns);
/// A line for each size and strategy, with all that is needed to repeat it.
QByteArray csvOfSummary(std::span<const Comparison> study);

} // namespace kt
