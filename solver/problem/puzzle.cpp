#include "solver/problem/puzzle.h"

#include <algorithm>

namespace kt {

std::optional<MoveNumber> Conditions::clueOn(Square square) const
{
    const auto clue = std::ranges::find(clues, square, &Clue::square);
    return clue == clues.end() ? std::nullopt : std::optional(clue->number);
}

PathProblem Puzzle::pathProblem() const
{
    PathProblem problem{board, start, ending == Ending::Closed ? std::optional(start) : std::nullopt};
    problem.clues = fixedMoves();
    if (!problem.clues.empty() && problem.clues.back().number == board.freeCount())
        problem.end = problem.clues.back().square;
    return problem;
}

Puzzle Puzzle::startingAt(Square square) const
{
    return {board, square, ending, conditions};
}

Puzzle Puzzle::startingWhereAllowed() const
{
    const auto isAllowed = [this](Square square) { return board.isFree(square) && !forbids(1, square); };
    const bool leavesItOpen = !conditions.clues.empty() && conditions.clues.front().number != 1;
    Puzzle puzzle = startingAt(start);
    puzzle.anyStart = leavesItOpen && (anyStart || !isAllowed(start));
    for (int index = 0; index < board.size().area() && !isAllowed(puzzle.start); ++index)
        puzzle.start = board.size().squareAt(index);
    return puzzle;
}

std::vector<Clue> Puzzle::fixedMoves() const
{
    std::vector<Clue> moves = conditions.clues;
    if (conditions.end && conditions.clueOn(*conditions.end) != board.freeCount())
        moves.push_back({board.freeCount(), *conditions.end});
    return moves;
}

std::optional<Clue> Puzzle::forbids(MoveNumber number, Square square) const
{
    for (const Clue& clue : fixedMoves()) {
        if ((clue.number == number) != (clue.square == square))
            return clue;
    }
    return std::nullopt;
}

bool Puzzle::isMetBy(const Tour& tour) const
{
    const auto isKept = [&](const Clue& clue) { return tour.numberAt(clue.square) == clue.number; };
    return (ending == Ending::Open || tour.endsBesideStart()) && std::ranges::all_of(fixedMoves(), isKept) &&
           (conditions.symmetry == Symmetry::None || symmetryOf(tour) >= conditions.symmetry);
}

} // namespace kt
