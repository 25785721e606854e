#pragma once

#include "solver/analysis/explain.h"
#include "solver/diagnosis/call_log.h"

namespace kt {

/// What the solver can add to the report on a call log. Whatever it could not find in time is left out.
struct LogOutlook {
    /// Whether a tour starts where the log does.
    std::optional<bool> hasTour{};
    /// Whether a square was skipped, and no tour can follow it, so that a program which prunes may skip it on purpose.
    bool mayBePruning = false;

    // An unfinished log that breaks no rule has the rest.

    /// A correct program that takes the same steps.
    std::optional<ProgramModel> program{};
    /// What that program needs to finish.
    std::optional<Cost> cost{};
    /// The call at which it finds its tour, give or take the one for the last square.
    std::optional<std::int64_t> lastCall{};
};

LogOutlook outlookOf(const LogReport& report, const Budget& budget);

} // namespace kt
