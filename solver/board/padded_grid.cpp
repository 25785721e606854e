#include "solver/board/padded_grid.h"

namespace kt {

std::vector<std::uint8_t> PaddedGrid::onwardCounts(const Board& board) const
{
    auto cells = map<std::uint8_t>(board, moveCount, takenBit | moveCount);
    // Each count of free neighbours starts at 8, and drops for each neighbour that is blocked or off the board.
    const auto withdraw = [&](Square closed) {
        for (const Offset offset : knightOffsets) {
            const Square neighbour = closed + offset;
            if (m_size.contains(neighbour) && (cells[cellOf(neighbour)] & takenBit) == 0)
                --cells[cellOf(neighbour)];
        }
    };
    for (int row = -wall; row < m_size.rows + wall; ++row) {
        for (int column = -wall; column < m_size.columns + wall; ++column) {
            if (m_size.contains({row, column}))
                column = m_size.columns;
            withdraw({row, column});
        }
    }
    for (const Square square : board.blocked())
        withdraw(square);
    return cells;
}

} // namespace kt
