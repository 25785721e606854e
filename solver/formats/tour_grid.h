#pragma once

#include "solver/formats/cell_grid.h"
#include "solver/formats/reading.h"

namespace kt {

/// Returns the ways to read a grid as a tour, the most likely first: numbered from 0 or 1, and with unnumbered squares
/// as holes or as unvisited. The result is empty if the numbers do not look like move numbers.
std::vector<Reading> readingsOf(const CellGrid& grid);

} // namespace kt
