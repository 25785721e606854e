#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

/// Offers every way in which these rows might hold numbered grids. `size` shapes a grid written on one line.
void findGrids(RowGroup rows, std::optional<BoardSize> size, Findings& findings);

/// The size, if it has that many squares; otherwise the square board that has.
std::optional<BoardSize> shapeFor(std::size_t squares, std::optional<BoardSize> size);

} // namespace kt
