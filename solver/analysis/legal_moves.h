#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// A square to which the knight may move next.
struct LegalMove {
    Square square;
    /// The number of moves to unvisited squares that the knight would have from this square.
    int onward = 0;
};

/// Returns the legal moves after the first `length` squares of the tour, sorted by how few further moves each leaves.
std::vector<LegalMove> legalMoves(const Puzzle& puzzle, const Tour& tour, MoveNumber length);

} // namespace kt
