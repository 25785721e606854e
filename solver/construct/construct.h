#pragma once

#include "solver/board/tour.h"
#include "solver/support/random.h"

#include <memory>

namespace kt {

/// A tour of a whole rectangle, which must have one from `start`. It is closed whenever the board has a closed tour.
/// The tour that a seed gives is part of the saved format, so it must never change.
std::shared_ptr<const Tour> constructTour(BoardSize size, Square start, Seed seed);

} // namespace kt
