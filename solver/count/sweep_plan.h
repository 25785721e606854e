#pragma once

#include "solver/count/sweep_step.h"
#include "solver/support/monitor.h"

#include <variant>

namespace kt {

/// The plan of a sweep: the patterns that can occur after each step, which give its memory and work before it is run.
struct SweepPlan {
    struct Stage {
        SweepStep step;
        /// The patterns after this step that can be both reached and completed, judged by the numbers of links alone.
        PatternSet patterns{};
        std::size_t stateCount = 0;
    };

    int slotCount = 0;
    std::vector<Stage> stages{};
    /// An upper bound on the memory that the sweep needs.
    std::size_t bytes = 0;
};

struct TooLargeToCount {};
struct CountStopped {};

/// Plans a sweep by backward and forward reachability over sets of patterns. Invariant: a pattern is dropped only if no
/// tour needs it. Returns TooLargeToCount as soon as it finds that the sweep could need more than `maxBytes`.
std::variant<SweepPlan, TooLargeToCount, CountStopped> planSweep(const CountGraph& graph, std::size_t maxBytes,
                                                                 const Monitor& monitor);

} // namespace kt
