#pragma once

#include "solver/count/pattern_set.h"
#include "solver/count/sweep_order.h"

namespace kt {

/// Describes how a reflection of the board maps the frontier (the squares that the count is tracking) onto itself.
struct FrontierMirror {
    /// For each tracked square's position (slot) in a pattern, the position of the square's mirror image.
    std::vector<int> slotImages;
    /// Masks of the squares above the mirror's axis and on it. Path ends are listed in this order: above the axis, on
    /// it, below it. The reflection reverses this order, except among the ends on the axis.
    Pattern above = 0;
    Pattern onAxis = 0;
};

/// One step of the count, which finishes a vertex: it gets the rest of its two tour moves, to unfinished neighbours.
struct SweepStep {
    struct Vertex {
        int slot = 0;
        /// Masks of the vertices that come before this one in the list of path ends, before the step and after it.
        Pattern earlierBefore = 0;
        Pattern earlierAfter = 0;
        /// Says whether this step starts to track the vertex. If so, it may reuse the finished vertex's slot.
        bool isNew = false;
        bool mustBeLinked = false;
    };

    Vertex finished;
    std::vector<Vertex> neighbours{};
    /// How a reflection maps the tracked squares. It is set only if the finished squares are symmetric after this step.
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
