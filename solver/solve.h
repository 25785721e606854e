#pragma once

#include "solver/problem/request.h"
#include "solver/proof/existence.h"

namespace kt {

/// How hard to look for a proof that there is no tour before a depth-first search starts.
enum class Proofs : std::uint8_t {
    /// No proof is sought, so that students can watch the search fail. A walk always behaves this way.
    Ignore,
    /// Only the quick proofs of the Existence class are tried.
    Quick,
    /// The exact solver also runs for up to a second, if isWorthProvingFirst() is true.
    Thorough,
};

/// Says whether the exact solver may prove more about this puzzle than Existence can, and is likely to be quick.
bool isWorthProvingFirst(const Puzzle& puzzle);

struct PlannedSearch {
    /// The request's puzzle, with a start chosen if the request had none.
    Puzzle puzzle;
    SearchRules rules;
};

/// The result of chooseApproach(): the answer if it needs no depth-first search, or else the search that will find it.
using Approach = std::variant<SolveResult, PlannedSearch>;

// The functions below require a request whose method applies and whose puzzle has no conflict.

/// Chooses among proving that there is no tour, constructing one and searching; no other code makes that choice.
/// Constructing a tour of a rectangle from blocks (see canConstruct()) ignores the limits.
Approach chooseApproach(const Request& request, Proofs proofs, const Monitor& monitor = {});

/// Answers a request. If that needs a search, the search runs until it ends or reaches one of the request's limits.
SolveResult solve(const Request& request, const Monitor& monitor = {}, Proofs proofs = Proofs::Quick);

struct Measurement {
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// Solves a request `count` times with consecutive seeds, and keeps only the outcomes and costs. `existence` must be
/// for the request's board, and can be shared by many calls.
std::vector<Measurement> measure(Request request, int count, const Existence& existence, Proofs proofs,
                                 const Monitor& monitor = {});

/// Extends `opening`, a legal path from the start, to a whole tour. It always uses the Auto method.
Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor = {});

} // namespace kt
