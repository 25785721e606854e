#include "solver/analysis/legal_moves.h"

#include <algorithm>

namespace kt {

std::vector<Candidate> legalMoves(const Board& board, const Tour& tour, MoveNumber length)
{
    const auto isOpen = [&](Square square) {
        return board.isFree(square) && (tour.numberAt(square) == 0 || tour.numberAt(square) > length);
    };
    std::vector<Candidate> moves;
    if (length == 0)
        return moves;
    for (const Offset offset : knightOffsets) {
        const Square square = tour.squareAt(length) + offset;
        if (isOpen(square))
            moves.push_back(
                {square, std::ranges::count_if(knightOffsets, [&](Offset next) { return isOpen(square + next); })});
    }
    std::ranges::stable_sort(moves, {}, &Candidate::firstScore);
    return moves;
}

} // namespace kt
