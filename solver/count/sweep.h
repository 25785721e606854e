#pragma once

#include "solver/count/sweep_plan.h"

#include <gmpxx.h>

namespace kt {

// The sweep counts tours by dynamic programming over a frontier, also called the transfer-matrix method. It finishes
// the squares one by one, giving each its two links (moves of the tour). The finished part affects the rest of the
// board only through the frontier: the unfinished squares that are a knight's move from a finished one.
//
//      finished | frontier
//      . . . . .| a  b          0, 2   a square with no link yet, or with both
//      . . . . .| 2  0          a, b   the two loose ends of a path that runs through the finished part
//      . . . . .| b  2
//      . . . . .| 0  a
//
// A state of the frontier is a pattern (how many links each square has) and a pairing (which ends belong to one path).
// Invariant: a state's count is the number of ways to link the finished squares that give this state. A step adds each
// count to the states that can follow. A state and its mirror image can be completed in equally many ways, so wherever
// the frontier is symmetric, their counts are added together ("folded") and stored once.

/// Counts the cycles through every vertex of the plan's graph. Returns nothing if the monitor stopped the count.
std::optional<mpz_class> countCycles(SweepPlan plan, const Monitor& monitor);

} // namespace kt
