#pragma once

#include "solver/problem/puzzle.h"
#include "solver/support/random.h"

namespace kt {

/// Whether it is a whole rectangle with no conditions, or one with only an end and both sides at least 6. For those,
/// a tour exists wherever Existence has no proof against it.
bool canConstruct(const Puzzle& puzzle);

/// The tour must exist. Without an end, it is closed whenever the board has a closed tour.
/// The tour that a seed gives is part of the saved format, so it must never change.
std::shared_ptr<const Tour> constructTour(const Puzzle& puzzle, Seed seed);

} // namespace kt
