#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// Decides a puzzle that has holes or conditions, by whichever of the exact methods suits it. Existence must have found
/// nothing against it. The tour will begin with `opening`, a legal path from the start that breaks no condition.
/// With `countsSolutions`, and clues, it goes on to look for a second tour.
SolveResult decide(const Puzzle& puzzle, std::span<const Square> opening, Seed seed, const Budget& budget,
                   bool countsSolutions = false);

} // namespace kt
