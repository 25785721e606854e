#pragma once

#include "solver/problem/request.h"
#include "solver/proof/existence.h"

namespace kt {

/// How hard to look for a proof that there is no tour before a depth-first search starts.
enum class Proofs : std::uint8_t {
    /// No proof is sought, so that students can watch the search fail. A search without backtracking never seeks one.
    Ignore,
    /// Only the proofs that need no search are tried, such as counting the squares of each colour.
    Quick,
    /// The exact solver, which finds a tour or a proof, also runs for up to a second if isWorthProvingFirst().
    Thorough,
};

/// Says whether a full solver may prove more about this puzzle than the quick checks can, and is likely to be fast.
bool isWorthProvingFirst(const Puzzle& puzzle);

struct PlannedSearch {
    /// The request's puzzle, with a start chosen if the request had none.
    Puzzle puzzle;
    SearchRules rules;
};

/// The result of chooseApproach(): the answer if it needs no depth-first search, or else the search that will find it.
using Approach = std::variant<SolveResult, PlannedSearch>;

// The functions below require a valid puzzle (see conflictIn()), and a method that supports its board and start.

/// Chooses among proving that there is no tour, constructing one and searching; no other code makes that choice. The
/// request's time and step limits do not apply when a tour of a plain rectangle is constructed from small blocks.
Approach chooseApproach(const Request& request, Proofs proofs, const Monitor& monitor = {});

/// Answers a request. If that needs a search, the search runs until it ends or reaches one of the request's limits.
SolveResult solve(const Request& request, const Monitor& monitor = {}, Proofs proofs = Proofs::Quick);

struct Measurement {
    Outcome outcome = Outcome::GaveUp;
    StepTally tally{};
    Seconds time{};
};

/// Solves a request `count` times with consecutive seeds, and keeps only the outcomes and costs. `existence` holds the
/// quick proofs for the request's board, and can be shared by many calls.
std::vector<Measurement> measure(Request request, int count, const Existence& existence, Proofs proofs,
                                 const Monitor& monitor = {});

/// Extends `opening`, a legal path from the start, to a whole tour. It ignores the request's choice of method.
Solution finish(const Request& request, std::span<const Square> opening, const Monitor& monitor = {});

} // namespace kt
