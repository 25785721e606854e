#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"
#include "solver/support/random.h"

namespace kt {

/// Finds a tour of a puzzle with blocked squares or conditions, or proves that there is none. The quick proofs (class
/// Existence) must have found nothing. The tour begins with `opening`, a legal path from the start that breaks no
/// condition. If `countsSolutions` is set and some move numbers are prescribed, it also looks for a second tour.
SolveResult decide(const Puzzle& puzzle, std::span<const Square> opening, Seed seed, const Budget& budget,
                   bool countsSolutions = false);

} // namespace kt
