#include "solver/proof/condition_proofs.h"

namespace kt {
namespace {

int movesThroughCentre(const Board& board)
{
    const BoardSize size = board.size();
    return static_cast<int>(std::ranges::count_if(knightOffsets, [&](Offset move) {
        const Square from{(size.rows - 1 - move.rows) / 2, (size.columns - 1 - move.columns) / 2};
        return move.rows > 0 && board.isFree(from) && turned(from, size, Symmetry::HalfTurn) == from + move;
    }));
}

/// Looks for a proof that no closed tour is unchanged by this half or quarter turn. A half turn can reverse a tour only
/// if the board has two moves through its centre. Otherwise the turn shifts the tour along itself, by an odd multiple
/// of a half or a quarter of its length. Colours alternate along a tour, so the turn must swap the colours exactly if
/// that half or quarter is an odd number of moves.
std::optional<Impossible> againstSymmetry(const Board& board, Symmetry symmetry)
{
    const BoardSize size = board.size();
    const bool swapsColours = colourOf(turned({}, size, symmetry)) != colourOf({});
    if (symmetry == Symmetry::None || (symmetry == Symmetry::HalfTurn && movesThroughCentre(board) == 2) ||
        board.freeCount() == 2)
        return std::nullopt;
    if (const Square centre{size.rows / 2, size.columns / 2};
        turned(centre, size, symmetry) == centre && board.isFree(centre))
        return Impossible{Impossible::Cause::TurnKeepsCentre, {centre}};
    const MoveNumber shift = board.freeCount() / orderOf(symmetry);
    if ((shift % 2 == 1) == swapsColours)
        return std::nullopt;
    return Impossible{.cause = Impossible::Cause::TurnConflictsWithColours, .numbers = {shift}};
}

std::optional<Impossible> againstPair(const Clue& first, const Clue& second)
{
    const int moves = second.number - first.number;
    Impossible proof{.squares = {first.square, second.square}, .numbers = {first.number, second.number}};
    if ((colourOf(first.square) != colourOf(second.square)) != (moves % 2 == 1))
        proof.cause = Impossible::Cause::WrongColours;
    else if (fewestMovesBetween(first.square, second.square) > moves)
        proof.cause = Impossible::Cause::TooFarApart;
    else
        return std::nullopt;
    return proof;
}

} // namespace

std::optional<Impossible> againstConditions(const Puzzle& puzzle)
{
    if (auto proof = againstSymmetry(puzzle.board, puzzle.conditions.symmetry))
        return proof;
    std::vector<Clue> fixed = puzzle.fixedMoves();
    if (puzzle.start)
        fixed.insert(fixed.begin(), {1, *puzzle.start});
    for (std::size_t index = 1; index < fixed.size(); ++index) {
        if (auto proof = againstPair(fixed[index - 1], fixed[index]))
            return proof;
    }
    if (fixed.empty() || fixed.back().number != puzzle.board.freeCount() || fixed.back().number == 1)
        return std::nullopt;
    const Square end = fixed.back().square;
    if (puzzle.ending == Ending::Closed && fixed.front().number == 1 && !isKnightMove(fixed.front().square, end))
        return Impossible{Impossible::Cause::EndNotBesideStart, {end}};
    if (!puzzle.board.hasBlocked() && isOnInnerLineOfFour(puzzle.board.size(), end))
        return Impossible{Impossible::Cause::FourWideInnerEnd, {end}};
    return std::nullopt;
}

bool isOnInnerLineOfFour(BoardSize size, Square square)
{
    const auto isInner = [](int side, int line) { return side == 4 && (line == 1 || line == 2); };
    return isInner(size.rows, square.row) || isInner(size.columns, square.column);
}

} // namespace kt
