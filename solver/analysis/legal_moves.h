#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

struct LegalMove {
    Square square;
    /// How many moves there would be from it.
    int onward = 0;
};

/// Where the knight can go after the tour's first `length` moves, those with the fewest onward moves first.
std::vector<LegalMove> legalMoves(const Puzzle& puzzle, const Tour& tour, MoveNumber length);

} // namespace kt
