#include "solver/exact/narrow_end.h"

namespace kt {

std::optional<Square> promisingEnd(const PathProblem& problem)
{
    const Board& board = problem.board;
    const bool isUpright = board.size().rows > board.size().columns;
    const BoardSize size = isUpright ? transposed(board.size()) : board.size();
    constexpr int maxWidth = 7;
    constexpr int minLength = 500;
    if (problem.home || problem.end || size.rows > maxWidth || size.columns < minLength)
        return std::nullopt;

    const auto signOf = [](Square square) { return colourOf(square) == Colour::Even ? 1 : -1; };
    const int endSign = signOf(problem.start) * (board.freeCount() % 2 == 1 ? 1 : -1);
    // The tour's last square must follow this many columns with no blocked square or start, so that it has room.
    constexpr int clearance = 4;
    std::optional<Square> best;
    int surplus = 0;
    int clearFor = 0;
    // The colour imbalance (squared, and summed over all cuts) if the tour ends in this column, relative to column 0.
    std::int64_t cost = 0;
    std::int64_t lowest = INT64_MAX;
    for (int column = 0; column < size.columns; ++column) {
        const auto squareIn = [&](int row) { return isUpright ? Square{column, row} : Square{row, column}; };
        ++clearFor;
        for (int row = 0; row < size.rows; ++row) {
            const Square square = squareIn(row);
            const int links = (board.isFree(square) ? 2 : 0) - (square == problem.start ? 1 : 0);
            surplus += links * signOf(square);
            clearFor = links == 2 ? clearFor : 0;
        }
        if (clearFor > clearance && signOf(squareIn(0)) == endSign && cost < lowest) {
            lowest = cost;
            best = squareIn(0);
        }
        cost += surplus * surplus - (surplus - endSign) * (surplus - endSign);
    }
    return best;
}

} // namespace kt
