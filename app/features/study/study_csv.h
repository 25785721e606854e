#pragma once

#include "solver/analysis/compare.h"

#include <QByteArray>

namespace kt {

/// Selects the optional columns of a study's CSV export. They are wanted only if their values vary between runs.
struct RunColumns {
    bool size = false;
    bool seed = false;
};

/// Returns the study as CSV, with one line for each run. The text is never translated.
QByteArray csvOfRuns(std::span<const Comparison> study, RunColumns columns);
/// Returns untranslated CSV with one line for each size and strategy, including every setting needed to repeat it.
QByteArray csvOfSummary(std::span<const Comparison> study);

} // namespace kt
