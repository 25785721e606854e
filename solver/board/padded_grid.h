#pragma once

#include "solver/board/board.h"
#include "solver/board/move.h"

#include <algorithm>

namespace kt {

/// Maps a board to the cells of a flat array. The array has a wall of extra cells, two thick, around the board, so a
/// knight's move is one addition to a cell's index and needs no bounds check.
class PaddedGrid {
public:
    using Cell = std::ptrdiff_t;

    explicit PaddedGrid(BoardSize size) : m_size(size), m_stride(size.columns + 2 * wall) {}

    BoardSize size() const { return m_size; }
    int cellCount() const { return (m_size.rows + 2 * wall) * m_stride; }
    Cell cellOf(Square square) const { return (square.row + wall) * m_stride + square.column + wall; }
    Square squareOf(Cell cell) const
    {
        return {static_cast<int>(cell) / m_stride - wall, static_cast<int>(cell) % m_stride - wall};
    }

    std::array<Cell, moveCount> jumps(const MoveOrder& order = {}) const
    {
        std::array<Cell, moveCount> jumps{};
        for (int place = 0; place < moveCount; ++place)
            jumps[place] = offsetOf(order[place]).rows * m_stride + offsetOf(order[place]).columns;
        return jumps;
    }

    /// Returns one value per cell: `free` for the board's free squares, and `closed` for blocked squares and the wall.
    template <class Value>
    std::vector<Value> map(const Board& board, Value free, Value closed) const
    {
        std::vector<Value> cells(cellCount(), closed);
        for (int row = 0; row < m_size.rows; ++row)
            std::fill_n(cells.begin() + cellOf({row, 0}), m_size.columns, free);
        for (const Square square : board.blocked())
            cells[cellOf(square)] = closed;
        return cells;
    }

    static constexpr std::uint8_t onwardBits = 0x0F;
    static constexpr std::uint8_t takenBit = 0x80;

    /// Returns a byte for each cell. For a free square, the byte holds the number of its free neighbours:
    ///
    ///         7     6      4 3        0
    ///     [ taken | (unused) | onward ]
    ///
    /// The wall and blocked squares are marked as taken, with a count of 8. Visiting a square can then lower the counts
    /// of all eight neighbouring cells without checking them, and no count drops below zero.
    std::vector<std::uint8_t> onwardCounts(const Board& board) const;

private:
    static constexpr int wall = 2;

    BoardSize m_size;
    int m_stride;
};

} // namespace kt
