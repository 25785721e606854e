#pragma once

#include "solver/count/pattern_set.h"
#include "solver/count/sweep_order.h"

namespace kt {

/// Describes how the mirror maps a symmetric frontier onto itself, as part of a SweepStep.
struct FrontierMirror {
    /// For each slot, the slot that holds the mirror image of its square.
    std::vector<int> slotImages;
    /// Masks of the slots above the mirror's axis and on it. The loose ends are ordered: above the axis, on it, below
    /// it. The mirror reverses this order, except among the ends on the axis.
    Pattern above = 0;
    Pattern onAxis = 0;
};

/// One step of the sweep: a vertex leaves the frontier, and gets its missing links from its unfinished neighbours.
struct SweepStep {
    struct Vertex {
        int slot = 0;
        /// Masks of the slots that precede this vertex in the order of loose ends, before the step and after it.
        Pattern earlierBefore = 0;
        Pattern earlierAfter = 0;
        /// Says whether the vertex joins the frontier in this step. If so, it may reuse the finished vertex's slot.
        bool isNew = false;
        bool mustBeLinked = false;
    };

    Vertex finished;
    std::vector<Vertex> neighbours{};
    /// The symmetry of the frontier. It is set only if the finished part is symmetric after this step.
    std::optional<FrontierMirror> mirror{};
    /// An upper bound on the number of bits in any count after this step.
    double maxBits = 0;
};

struct SweepSteps {
    std::vector<SweepStep> steps;
    int slotCount = 0;
};

SweepSteps stepsOf(const CountGraph& graph, const SweepOrder& order);

} // namespace kt
