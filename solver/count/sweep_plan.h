#pragma once

#include "solver/count/sweep_step.h"
#include "solver/support/monitor.h"

#include <variant>

namespace kt {

/// A sweep, with all that can be known without counting: the patterns after each step, and so its memory and its work.
struct SweepPlan {
    struct Stage {
        SweepStep step;
        /// Those that can be reached and then completed, as far as the numbers of links can tell.
        PatternSet patterns{};
        std::size_t stateCount = 0;
    };

    int slotCount = 0;
    std::vector<Stage> stages{};
    /// An upper bound.
    std::size_t bytes = 0;
};

struct TooLargeToCount {};
struct CountStopped {};

/// It gives up as soon as it sees that the sweep could need more than `maxBytes`.
std::variant<SweepPlan, TooLargeToCount, CountStopped> planSweep(const CountGraph& graph, std::size_t maxBytes,
                                                                 const Monitor& monitor);

} // namespace kt
