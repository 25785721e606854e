#pragma once

#include "solver/board/move.h"
#include "solver/problem/puzzle.h"
#include "solver/problem/ranking.h"
#include "solver/search/step.h"

#include <span>
#include <string>
#include <vector>

namespace kt {

/// A free square a knight's move away, with the scores by which the search ranked it.
struct Candidate {
    Square square;
    /// One for each criterion of the ranking, or term of the rule.
    std::vector<double> scores{};
    bool tried = false;

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// What the search will do next, and all that is needed to say why.
struct NextStep {
    /// Nothing once it is exhausted.
    std::optional<Step> step{};
    Ranking ranking{};
    /// Those of a Rule, which has no ranking.
    std::vector<std::string> terms{};
    /// Best first, so those that were tried come before the rest.
    std::vector<Candidate> candidates{};
    /// Whether pruning has ruled every move out, even if there was none to begin with.
    bool isHopeless = false;
    /// The squares that made pruning backtrack, if it did.
    std::vector<Square> problemSquares{};
    /// The next square that has a given number, if any has.
    std::optional<Clue> nextClue{};
    /// Whether it will stop, and not backtrack, at a dead end.
    bool isWalk = false;

    int scoreCount() const { return ranking.size() + static_cast<int>(terms.size()); }

    /// The candidate that is chosen, then the runner-up, and so on.
    std::span<const Candidate> untried() const
    {
        return {std::ranges::find(candidates, false, &Candidate::tried), candidates.end()};
    }

    /// The place in the ranking of the criterion that puts the chosen candidate ahead of the runner-up, if one does.
    std::optional<int> decidingPlace() const
    {
        const auto open = untried();
        for (int place = 0; open.size() > 1 && place < scoreCount(); ++place) {
            if (open[0].scores[place] != open[1].scores[place])
                return place;
        }
        return std::nullopt;
    }

    bool advancesTo(Square square) const { return step && step->advances() && step->square == square; }

    friend bool operator==(const NextStep&, const NextStep&) = default;
};

/// One level of the search's stack, with its moves in the order in which they are tried.
struct StackLevel {
    MoveNumber number = 0;
    Square square;
    std::array<Move, moveCount> moves{};
    std::uint8_t moveTotal = 0;
    /// How many moves, from the first, were tried and taken back.
    std::uint8_t triedTotal = 0;
    /// Whether the move after those leads to the next level.
    bool hasCurrent = false;
    /// What the moves that were taken back cost in total, if that is known.
    std::optional<StepCount> backtracks{};
};

} // namespace kt
