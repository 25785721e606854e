#pragma once

#include "solver/board/tour.h"
#include "solver/search/outlook.h"

namespace kt {

/// Where the knight can go after the tour's first `length` moves, each scored by its onward moves, fewest first.
std::vector<Candidate> legalMoves(const Board& board, const Tour& tour, MoveNumber length);

} // namespace kt
