#pragma once

#include "solver/analysis/compare.h"

#include <QByteArray>

namespace kt {

/// Selects the optional columns of the CSV that lists every search. A column is wanted only if its values vary.
struct RunColumns {
    bool size = false;
    bool seed = false;
};

/// Returns the results of comparing strategies as CSV, with one line for each search. The text is never translated.
QByteArray csvOfRuns(std::span<const Comparison> study, RunColumns columns);
/// Returns untranslated CSV with one line for each size and strategy, including every setting needed to repeat it.
QByteArray csvOfSummary(std::span<const Comparison> study);

} // namespace kt
