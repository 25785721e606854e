#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Finds a symmetric tour that begins with `opening` (at least the start), or proves that there is none. No move
/// numbers may be prescribed. A SAT solver covers the board with cycles, which are then merged (cycle patching) or
/// forbidden (lazy subtour elimination). Invariant: a move is always chosen together with all its rotated copies.
ExactAnswer findSymmetricTour(const Puzzle& puzzle, std::span<const Square> opening, Random& random, WorkMeter& meter);

} // namespace kt
