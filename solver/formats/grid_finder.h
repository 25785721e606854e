#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

/// Offers every way in which these rows might hold numbered grids.
/// Returns true if they are grids whose moves are all legal, which no list can beat.
bool findGrids(RowGroup rows, Findings& findings);

/// The board that these indices, in reading order from 0, fill with the most knight's moves. If a size is wanted,
/// it is that or nothing.
std::optional<BoardSize> shapeFor(std::span<const int> path, Findings& findings);

} // namespace kt
