#pragma once

#include "solver/construct/request.h"

namespace kt {

/// Answers a request by its heuristic. What can be proved impossible is answered before any search. On a board with no
/// blocked squares Heuristic::Auto ignores the limits, since it always answers.
Solution solve(const Request& request, const Monitor& monitor = {});

/// Runs the request's depth-first search for its outcome and figures alone: no tour is built, and no proof is
/// consulted.
Solution measureSearch(const Request& request, const Monitor& monitor = {});

/// Completes a legal path that begins at the request's start, as Heuristic::Auto would.
Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor = {});

/// Draws evenly among the squares from which a tour exists; nothing if all are ruled out. Blocked squares can make that
/// too hard to tell in a moment, and then a square that is not ruled out has to do.
std::optional<Square> randomStart(const Existence& existence, Ending ending, Seed seed);

} // namespace kt
