#pragma once

#include "solver/analysis/compare.h"

#include <QByteArray>

namespace kt {

// Neither is ever translated.

/// A line a run.
QByteArray csvOfRuns(std::span<const Comparison> study, bool withSizes);
/// A line for each size and strategy, with all that is needed to repeat it.
QByteArray csvOfSummary(std::span<const Comparison> study);

} // namespace kt
