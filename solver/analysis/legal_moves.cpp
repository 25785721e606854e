#include "solver/analysis/legal_moves.h"

#include <algorithm>

namespace kt {

std::vector<LegalMove> legalMoves(const Puzzle& puzzle, const Tour& tour, MoveNumber length)
{
    const auto isOpen = [&](Square square) {
        return puzzle.board.isFree(square) && (tour.numberAt(square) == 0 || tour.numberAt(square) > length);
    };
    std::vector<LegalMove> moves;
    if (length == 0)
        return moves;
    for (const Offset offset : knightOffsets) {
        const Square square = tour.squareAt(length) + offset;
        const auto onward = std::ranges::count_if(knightOffsets, [&](Offset next) { return isOpen(square + next); });
        if (isOpen(square) && !puzzle.forbids(length + 1, square))
            moves.push_back({square, static_cast<int>(onward)});
    }
    std::ranges::stable_sort(moves, {}, &LegalMove::onward);
    return moves;
}

} // namespace kt
