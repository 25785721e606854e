#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

namespace kt {

/// Looks for a quick proof that no tour has the required end, move numbers or symmetry. Finding none proves nothing.
std::optional<Impossible> againstConditions(const Puzzle& puzzle);

/// Says whether a square is in the two middle rows of a board with 4 rows, or likewise for columns. If no square is
/// blocked, no tour starts or ends on such a square.
bool isOnInnerLineOfFour(BoardSize size, Square square);

} // namespace kt
