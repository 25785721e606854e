#pragma once

#include "solver/analysis/judge.h"

namespace kt {

/// Patterns in a program's output that point to a common bug, whichever program printed it.
struct Symptoms {
    /// The only unvisited square, if the knight can reach it. Usually the test for a full board is then off by one.
    std::optional<Square> lastSquareLeft{};
    /// True if only the start has a number, as after a search that found no tour.
    bool hasOnlyStart = false;
    /// The offset of the illegal jumps, if they all have the same one. The usual cause is a mistyped move array.
    std::optional<Offset> sharedIllegalJump{};
    /// If all illegal jumps have the same offset, the knight's moves that the output never makes. One was mistyped.
    std::vector<Offset> unusedMoves{};
};

Symptoms symptomsOf(const WrittenTour& tour, const Judgement& judgement);

} // namespace kt
