#pragma once

#include "solver/analysis/explain.h"
#include "solver/diagnosis/call_log.h"

namespace kt {

/// Extra facts that the solver works out about a checked call log. Any that it could not find in time are left empty.
struct LogOutlook {
    /// True if a tour exists from the log's start square.
    std::optional<bool> hasTour{};
    /// True if the program skipped a square that no tour can follow, so it may be pruning on purpose.
    bool mayBePruning = false;

    // The remaining members are set only for an unfinished log that breaks no rule.

    /// A correct program that takes the same steps as the log.
    std::optional<ProgramModel> program{};
    /// The number of backtracks that `program` needs to finish its search.
    std::optional<Cost> cost{};
    /// The number of the call at which that correct program would find its tour. It may be off by one, since some
    /// programs fill the last square without a call.
    std::optional<std::int64_t> lastCall{};
};

LogOutlook outlookOf(const LogReport& report, const Budget& budget);

} // namespace kt
