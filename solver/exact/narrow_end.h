#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Guesses a good last square for a tour of a long, narrow board, by balancing the colours. The guess may have no tour.
/// Returns nothing for any other board, or if the tour is not free to end anywhere.
///
/// Imagine a cut across the board. If, on one side, the squares of one colour need more moves than those of the other,
/// the surplus moves must cross the cut. A large surplus leaves few crossing moves to choose from, which makes a tour
/// hard to find. The last square needs one move less, so it is placed to minimise the sum of the squared surpluses.
std::optional<Square> promisingEnd(const PathProblem& problem);

} // namespace kt
