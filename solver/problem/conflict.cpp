#include "solver/problem/conflict.h"

namespace kt {
namespace {

std::optional<Conflict> conflictInSymmetry(const Board& board, Symmetry symmetry)
{
    if (symmetry == Symmetry::None)
        return std::nullopt;
    if (board.size().area() > Conditions::maxSquaresWithSymmetry)
        return Conflict{Conflict::Kind::TooLargeForSymmetry};
    if (!canTurn(board.size(), symmetry))
        return Conflict{Conflict::Kind::NotSymmetric};
    for (const Square hole : board.blocked()) {
        if (const Square image = turned(hole, board.size(), symmetry); board.isFree(image))
            return Conflict{Conflict::Kind::NotSymmetric, {0, hole}, {0, image}};
    }
    return std::nullopt;
}

} // namespace

std::optional<Conflict> conflictIn(const Puzzle& puzzle)
{
    using Kind = Conflict::Kind;
    const Board& board = puzzle.board;
    const Conditions& conditions = puzzle.conditions;
    if (!conditions.clues.empty() && board.size().area() > Conditions::maxSquaresWithClues)
        return Conflict{Kind::TooLargeForClues};
    if (const auto conflict = conflictInSymmetry(board, conditions.symmetry))
        return conflict;
    if (puzzle.start && !board.isFree(*puzzle.start))
        return Conflict{Kind::StartOnHole, {1, *puzzle.start}};
    if (conditions.end && !board.isFree(*conditions.end))
        return Conflict{Kind::EndOnHole, {board.freeCount(), *conditions.end}};
    if (puzzle.start && conditions.end == puzzle.start && board.freeCount() > 1)
        return Conflict{Kind::EndOnStart, {1, *puzzle.start}};
    for (const Clue& clue : conditions.clues) {
        if (!board.isFree(clue.square))
            return Conflict{Kind::ClueOnHole, clue};
        if (clue.number < 1 || clue.number > board.freeCount())
            return Conflict{Kind::NumberOutOfRange, clue};
    }

    std::vector<Clue> fixed = puzzle.fixedMoves();
    if (puzzle.start)
        fixed.insert(fixed.begin(), {1, *puzzle.start});
    for (auto first = fixed.begin(); first != fixed.end(); ++first) {
        for (auto second = first + 1; second != fixed.end(); ++second) {
            if ((first->number == second->number) != (first->square == second->square))
                return Conflict{first->number == second->number ? Kind::NumberTwice : Kind::SquareTwice, *first,
                                *second};
        }
    }
    return std::nullopt;
}

} // namespace kt
