#pragma once

#include "solver/problem/puzzle.h"

namespace kt {

/// On a long, narrow board where the tour may end anywhere: a promising end. It is only a guess.
///
/// The links that one colour has in surplus on one side of a cut must cross that cut. Where they nearly fill it, cycles
/// cannot be merged, and patching cannot move the end far enough to help. So this end keeps the surplus low.
std::optional<Square> promisingEnd(const PathProblem& problem);

} // namespace kt
