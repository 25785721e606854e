#pragma once

#include "solver/diagnosis/matching.h"
#include "solver/search/next_step.h"
#include "solver/solve.h"

namespace kt {

/// A move in a user's tour that a given search would not have made. The move skips a better-ranked square from which a
/// tour could still be finished, so backtracking cannot explain it. For a walk (a search that never backtracks),
/// skipping any better-ranked square counts.
struct Departure {
    MoveNumber move = 0;
    Square taken;
    Square preferred;
    /// The candidate moves and their scores in the position before `move`.
    NextStep nextStep;

    const Candidate& candidateOn(Square square) const
    {
        return *std::ranges::find(nextStep.candidates, square, &Candidate::square);
    }
    /// Says whether both squares have the same scores, so that only the move order prefers one of them.
    bool isTie() const { return candidateOn(taken).scores == candidateOn(preferred).scores; }
};

struct NoDeparture {
    /// The number of moves that were compared with the search's choices. The comparison ends at the first move that no
    /// tour can follow. After that move a search would try everything, so later moves say nothing about its ranking.
    MoveNumber judged = 0;
};

using Conformity = std::variant<NoDeparture, Departure, GaveUp>;

/// Finds the first move of a legal path, complete or not, that the request's search would not have made. Only the board
/// and the ending of the request's puzzle are used.
Conformity firstDeparture(const Request& request, const Tour& path, Ties ties, const Monitor& monitor = {});

} // namespace kt
