#pragma once

#include "solver/board/square.h"
#include "solver/support/random.h"

#include <vector>

namespace kt {

/// An open tour of a board with a side of 4, which must have one from `start` (see Existence).
///
/// Such a board falls into two halves: the outer-line squares of one colour with the inner-line squares of the other.
/// A tour covers one half, crosses once, and covers the other. So every block is entered twice, once for each half.
std::vector<Square> fourWideTour(BoardSize size, Square start, Seed seed);

} // namespace kt
