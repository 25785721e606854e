#pragma once

#include "solver/search/search.h"

namespace kt {

/// Plain backtracking does so little a step that its time goes on mispredicting "forwards or back?". On a board that
/// fits a 64-bit word, a sprint takes the very same steps with no such branch: it keeps only the levels that still have
/// a move to try, so that any run of backtracks is one subtraction.
bool canSprint(const SearchPlan& plan);

/// Takes most of `limit` steps from `from`, where the knight is on `head` and `free` are the unvisited squares.
/// It stops just after an advance: on a tour, short of the limit, or when only backtracks are left.
Search::Bookmark sprint(const SearchPlan& plan, const Search::Bookmark& from, Square head, std::span<const Square> free,
                        StepCount limit);

} // namespace kt
