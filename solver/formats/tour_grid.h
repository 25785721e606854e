#pragma once

#include "solver/formats/cell_grid.h"
#include "solver/formats/reading.h"

namespace kt {

/// The ways to read the cells as a tour, the most likely first: numbered from 0 or 1, with gaps as holes or as
/// unvisited squares. None if its numbers are nothing like move numbers.
std::vector<Reading> readingsOf(const CellGrid& grid);

} // namespace kt
