#pragma once

#include "solver/board/square.h"
#include "solver/support/random.h"

#include <vector>

namespace kt {

/// Builds an open tour of a board with a side of 4, by divide and conquer. The tour must exist (see Existence).
///
/// The squares form two halves. Each half is the squares of one colour on the two outer lines, with those of the other
/// colour on the two inner lines. A tour covers one half and then the other. So the block that holds the start is
/// solved by search, and every other block is spliced in as two detours, one for each half. Invariant: there is always
/// a single path, and its ends never change.
std::vector<Square> fourWideTour(BoardSize size, Square start, Seed seed);

} // namespace kt
