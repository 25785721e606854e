#pragma once

#include "solver/analysis/judge.h"

namespace kt {

/// Signs in an output that have a usual cause, whatever program printed it.
struct Symptoms {
    /// A goal test that is off by one leaves this square and no other, within reach of the last one.
    std::optional<Square> lastSquareLeft{};
    /// A search that finds no tour takes back every square but its start.
    bool hasOnlyStart = false;
    /// A wrong entry in the move arrays makes every illegal jump this one.
    std::optional<Offset> sharedIllegalJump{};
    /// The knight's moves that it never makes then, one of which that entry should have been.
    std::vector<Offset> unusedMoves{};
};

Symptoms symptomsOf(const WrittenTour& tour, const Judgement& judgement);

} // namespace kt
