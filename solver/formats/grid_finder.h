#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

/// Adds to `findings` each way in which these rows can be read as grids of move numbers. Returns true if the rows are
/// grids whose moves are all legal, so that there is no need to try them as lists.
bool findGrids(RowGroup rows, FindingCollector& findings);

/// Returns the board size on which `path` makes the most knight's moves. The path holds one index for each square,
/// counted row by row from 0. If the user gave a size (it is kept in `findings`), the result is that size or nothing.
std::optional<BoardSize> shapeFor(std::span<const int> path, FindingCollector& findings);

} // namespace kt
