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
    PathProblem problem{board, start.value(), ending == Ending::Closed ? start : std::nullopt};
    problem.clues = fixedMoves();
    if (!problem.clues.empty() && problem.clues.back().number == board.freeCount())
        problem.end = problem.clues.back().square;
    return problem;
}

Square Puzzle::startOrDefault() const
{
    if (start)
        return *start;
    for (int index = 0; index < board.size().area(); ++index) {
        if (const Square square = board.size().squareAt(index); allowsStart(square))
            return square;
    }
    return {};
}

Puzzle Puzzle::startingWhereAllowed() const
{
    if (start && allowsStart(*start))
        return *this;
    return conditions.leaveStartOpen() ? withoutStart() : startingAt(withoutStart().startOrDefault());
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
