#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

namespace kt {

/// Looks for a quick proof that no tour meets a puzzle's end, clues or symmetry. Finding none proves nothing.
std::optional<Impossible> againstConditions(const Puzzle& puzzle);

/// Says whether a square is on one of the two inner lines of a board with a side of 4. If the board has no holes, no
/// tour starts or ends on such a square.
bool isOnInnerLineOfFour(BoardSize size, Square square);

} // namespace kt
