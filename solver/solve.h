#pragma once

#include "solver/problem/request.h"
#include "solver/proof/existence.h"

namespace kt {

/// How hard to look for a proof that there is no tour before a depth-first search starts.
enum class Proofs : std::uint8_t {
    /// Not at all, so that a class can watch the search fail. A walk never looks for one.
    Ignore,
    /// The short arguments of Existence.
    Quick,
    /// The exact solver too, for a moment, where isWorthProvingFirst().
    Thorough,
};

/// Whether the exact solver may know more than Existence, and is likely to tell in a moment.
bool isWorthProvingFirst(const Puzzle& puzzle);

struct PlannedSearch {
    /// The request's, with its start chosen if that was left open.
    Puzzle puzzle;
    SearchRules rules;
};

/// The answer, if it needs no depth-first search; otherwise the search that will give it.
using Approach = std::variant<SolveResult, PlannedSearch>;

// All of these take a request whose method applies and whose puzzle has no conflict.

/// The one place that chooses among proving, constructing and searching. A whole rectangle is always constructed to
/// the end, whatever the limits.
Approach approach(const Request& request, Proofs proofs, const Monitor& monitor = {});

/// Answers a request, running its search to the end or to a limit if it has one.
SolveResult solve(const Request& request, const Monitor& monitor = {}, Proofs proofs = Proofs::Quick);

struct Measurement {
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// As solve(), with `count` consecutive seeds, for one of many requests on the board of `existence`. A search builds no
/// tour.
std::vector<Measurement> measure(Request request, int count, const Existence& existence, Proofs proofs,
                                 const Monitor& monitor = {});

/// Completes a legal path that begins at the request's start, by constructing whatever the
/// request's method.
Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor = {});

} // namespace kt
