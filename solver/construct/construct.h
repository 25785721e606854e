#pragma once

#include "solver/problem/puzzle.h"
#include "solver/support/random.h"

namespace kt {

/// Says whether constructTour() can build the tour from small blocks, without searching the whole board. No square may
/// be blocked. The only condition allowed is a given last square, and then both sides must be at least 6. Such a puzzle
/// has a tour unless a quick proof (class Existence) rules it out.
bool canConstruct(const Puzzle& puzzle);

/// Builds a tour, which must exist. Without a given end, the tour is closed whenever the board has a closed tour. Saved
/// files rely on the tour that a seed gives, so that tour must never change.
std::shared_ptr<const Tour> constructTour(const Puzzle& puzzle, Seed seed);

} // namespace kt
