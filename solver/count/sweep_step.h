#pragma once

#include "solver/count/pattern_set.h"
#include "solver/count/sweep_order.h"

namespace kt {

/// How the mirror acts on a frontier that is its own image.
struct FrontierMirror {
    /// For each slot, that of its square's image.
    std::vector<int> slotImages;
    /// The loose ends stand in the order: above the mirror, on it, below it. The mirror reverses all but those on it.
    Pattern above = 0;
    Pattern onAxis = 0;
};

/// Finishing one vertex: it leaves the frontier, and takes the links that it lacks to unfinished neighbours.
struct SweepStep {
    struct Vertex {
        int slot = 0;
        /// The slots whose loose ends would stand before this one's, before the step and after it.
        Pattern earlierBefore = 0;
        Pattern earlierAfter = 0;
        /// Whether it joins the frontier with this step. It may then take the slot that has just been left.
        bool isNew = false;
        bool mustBeLinked = false;
    };

    Vertex finished;
    std::vector<Vertex> neighbours{};
    /// Set if all that is finished after this step is symmetric.
    std::optional<FrontierMirror> mirror{};
    /// No count after this step has more bits.
    double maxBits = 0;
};

struct SweepSteps {
    std::vector<SweepStep> steps;
    int slotCount = 0;
};

SweepSteps stepsOf(const CountGraph& graph, const SweepOrder& order);

} // namespace kt
