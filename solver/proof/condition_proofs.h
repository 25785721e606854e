#pragma once

#include "solver/problem/puzzle.h"
#include "solver/problem/solution.h"

namespace kt {

/// The short arguments against a puzzle's end, clues or symmetry. Finding none proves nothing.
std::optional<Impossible> againstConditions(const Puzzle& puzzle);

/// On a whole board with a side of 4, no tour starts or ends on such a square.
bool isOnInnerLineOfFour(BoardSize size, Square square);

} // namespace kt
