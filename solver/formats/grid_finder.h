#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

/// Offers every way in which these rows might hold numbered grids. `size` shapes a grid written on one line.
/// True if they are one grid of nearly all moves, which no list can beat.
bool findGrids(RowGroup rows, std::optional<BoardSize> size, Findings& findings);

/// The board of so many squares on which these indices, in reading order from 0, make the most knight's moves. If there
/// is a `size`, it is that or nothing.
std::optional<BoardSize> shapeFor(std::size_t squares, std::span<const int> path, std::optional<BoardSize> size);

} // namespace kt
