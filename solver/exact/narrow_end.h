#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// Guesses a good last square for a tour of a long, narrow board, by a colour-balance heuristic. No tour need end
/// there. Returns nothing for any other board, or if the tour is not free to end anywhere.
///
/// Imagine a cut across the board. If the squares of one colour on one side need more moves than those of the other
/// colour, that surplus of moves must cross the cut. Where it takes nearly all the crossing moves, cycles cannot be
/// merged, and patching cannot move the end far enough to help. So the chosen end minimises the squared surpluses.
std::optional<Square> promisingEnd(const PathProblem& problem);

} // namespace kt
