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
    /// The score for each criterion of the ranking, or for each term of the rule.
    std::vector<double> scores{};
    bool tried = false;

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// The step that the search will take next, with everything that is needed to explain it.
struct NextStep {
    /// The step itself. It is empty once the search has tried every path.
    std::optional<Step> step{};
    Ranking ranking{};
    /// The comma-separated parts of the user's formula, if the search scores its moves by a formula.
    std::vector<std::string> terms{};
    /// The squares that the knight may move to, best first. Those that were already tried come before the rest.
    std::vector<Candidate> candidates{};
    /// Whether pruning has proved that no tour can follow. It can be true even if there was no move to prune.
    bool isHopeless = false;
    /// If pruning causes a backtrack, these squares are the reason: for example, ones that can no longer be reached.
    std::vector<Square> problemSquares{};
    /// The next square that the path must reach at a prescribed move number, if any is left.
    std::optional<Clue> nextClue{};
    /// Whether the search stops at a dead end instead of backtracking.
    bool isWalk = false;

    int scoreCount() const { return ranking.size() + static_cast<int>(terms.size()); }

    /// Returns the candidates that have not been tried, best first. The first is the one that the search chooses.
    std::span<const Candidate> untried() const
    {
        return {std::ranges::find(candidates, false, &Candidate::tried), candidates.end()};
    }

    /// Returns the index of the first score in which the chosen candidate differs from the runner-up, if any.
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
    std::uint8_t candidateCount = 0;
    /// The number of moves, at the front of `moves`, that were tried and taken back.
    std::uint8_t triedCount = 0;
    /// Whether the path continues from this level, by the move moves[triedCount].
    bool hasCurrent = false;
    /// The total number of backtracks that the moves already taken back have cost, if that is known.
    std::optional<StepCount> backtracks{};
};

} // namespace kt
