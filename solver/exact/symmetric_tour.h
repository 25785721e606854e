#pragma once

#include "solver/exact/exact_path.h"

namespace kt {

/// Decides whether a puzzle with a symmetry, and no clues, has a tour that begins with `opening`, which holds at least
/// the start.
ExactAnswer findSymmetricTour(const Puzzle& puzzle, std::span<const Square> opening, Random& random, WorkMeter& meter);

} // namespace kt
