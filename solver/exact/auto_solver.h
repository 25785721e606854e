#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// Finds a tour of a puzzle with holes or conditions, or proves that there is none, by whichever method suits the
/// puzzle. Existence must have no proof against it. The tour begins with `opening`, a legal path from the start that
/// breaks no condition. If `countsSolutions` is set and there are clues, a second tour is looked for too.
SolveResult decide(const Puzzle& puzzle, std::span<const Square> opening, Seed seed, const Budget& budget,
                   bool countsSolutions = false);

} // namespace kt
