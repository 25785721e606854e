#pragma once

#include "solver/count/sweep_plan.h"

#include <gmpxx.h>

namespace kt {

// The sweep finishes the squares one by one, giving each its two links. All that the finished part means for the rest
// can be read off the frontier: the unfinished squares within a move of it.
//
//      finished | frontier
//      . . . . .| a  b          0, 2   a square with no link yet, or with both
//      . . . . .| 2  0          a, b   the two loose ends of a path that runs through the finished part
//      . . . . .| b  2
//      . . . . .| 0  a
//
// Such a state is a pattern (how many links each square has) and a pairing (which ends belong together). The sweep
// keeps the number of ways to reach each state, and a step adds each count to the states that it leads to. A state and
// its mirror image can be completed in equally many ways, so wherever the frontier is symmetric their counts are folded
// into one.

/// The cycles through every vertex of the plan's graph. Nothing if the monitor stopped it.
std::optional<mpz_class> countCycles(SweepPlan plan, const Monitor& monitor);

} // namespace kt
