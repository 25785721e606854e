#pragma once

#include "solver/diagnosis/matching.h"
#include "solver/search/next_step.h"
#include "solver/solve.h"

namespace kt {

/// A move of someone's tour that skips a better-ranked square from which a tour could still have been finished,
/// so that no backtracking can explain it. A walk takes the best square whatever follows, so for it any better one
/// counts.
struct Departure {
    MoveNumber move = 0;
    Square taken;
    Square preferred;
    /// Of the position before that move.
    NextStep nextStep;

    const Candidate& candidateOn(Square square) const
    {
        return *std::ranges::find(nextStep.candidates, square, &Candidate::square);
    }
    /// Whether it is only the move order that prefers the other square.
    bool isTie() const { return candidateOn(taken).scores == candidateOn(preferred).scores; }
};

struct NoDeparture {
    /// How many moves were compared. From a path's first mistake on, a search would try every move in turn, so the
    /// moves after it say nothing about its ranking.
    MoveNumber judged = 0;
};

using Conformity = std::variant<NoDeparture, Departure, GaveUp>;

/// Compares a legal path, complete or not, with the request's search. Of the puzzle, only the board and the ending
/// matter.
Conformity firstDeparture(const Request& request, const Tour& path, Ties ties, const Monitor& monitor = {});

} // namespace kt
