#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Finds a symmetric tour that begins with `opening`, or proves that there is none. The puzzle must have no clues, and
/// `opening` must hold at least the start. The method is SAT with lazy subtour elimination, and cycle patching.
/// Invariant: in each 2-factor that is tried, a move is chosen together with all its images under the symmetry.
ExactAnswer findSymmetricTour(const Puzzle& puzzle, std::span<const Square> opening, Random& random, WorkMeter& meter);

} // namespace kt
