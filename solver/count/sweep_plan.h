#pragma once

#include "solver/count/sweep_step.h"
#include "solver/support/monitor.h"

#include <variant>

namespace kt {

/// The steps of an exact count and the cases that can occur after each, which give its memory and work in advance.
struct SweepPlan {
    struct Stage {
        SweepStep step;
        /// The patterns (numbers of tour moves at each square) that earlier steps can give and later steps can finish.
        PatternSet patterns{};
        std::size_t stateCount = 0;
    };

    int slotCount = 0;
    std::vector<Stage> stages{};
    /// An upper bound on the memory that the count needs.
    std::size_t bytes = 0;
};

struct TooLargeToCount {};
struct CountStopped {};

/// Plans a count by a backward and a forward reachability pass over the numbers of moves at each square. Invariant: a
/// case is dropped only if no tour needs it. Returns TooLargeToCount if the count could need more than `maxBytes`.
std::variant<SweepPlan, TooLargeToCount, CountStopped> planSweep(const CountGraph& graph, std::size_t maxBytes,
                                                                 const Monitor& monitor);

} // namespace kt
