#pragma once

#include "solver/problem/puzzle.h"
#include "solver/support/random.h"

namespace kt {

/// Says whether constructTour() can build the tour from blocks, without searching the whole board. The board must have
/// no holes, and the only condition allowed is an end, on a board with both sides at least 6. Such a puzzle has a tour
/// unless Existence has a proof against it.
bool canConstruct(const Puzzle& puzzle);

/// Builds a tour, which must exist. Without a given end, the tour is closed whenever the board has a closed tour. Saved
/// files rely on the tour that a seed gives, so that tour must never change.
std::shared_ptr<const Tour> constructTour(const Puzzle& puzzle, Seed seed);

} // namespace kt
