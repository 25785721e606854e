#pragma once

#include "solver/problem/request.h"
#include "solver/proof/existence.h"

namespace kt {

/// Whether a proof that there is no tour is the answer, or a search is left to find that out for a class to watch.
enum class Proofs : std::uint8_t { Heed, Ignore };

/// The answer, if it needs no depth-first search; otherwise the rules of the search that will give it.
using Approach = std::variant<SolveResult, SearchRules>;

/// The one place that chooses among proving, constructing and searching. A whole rectangle is always constructed to
/// the end, whatever the limits.
Approach approach(const Request& request, Proofs proofs, const Monitor& monitor = {});

/// Answers a request, running its search to the end or to a limit if it has one.
SolveResult solve(const Request& request, const Monitor& monitor = {});

struct Measurement {
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// As solve(), for one of many requests on the board of `existence`. A search builds no tour.
Measurement measure(const Request& request, const Existence& existence, const Monitor& monitor = {});

/// Completes a legal path that begins at the request's start, by constructing whatever the request's method.
Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor = {});

/// Draws evenly among the squares from which a tour exists; nothing if all are ruled out. Blocked squares can make that
/// too hard to tell in a moment, and then a square that is not ruled out has to do.
std::optional<Square> randomStart(const Existence& existence, Ending ending, Seed seed);

} // namespace kt
