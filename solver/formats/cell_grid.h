#pragma once

#include "solver/formats/reading.h"
#include "solver/formats/tokens.h"

namespace kt {

/// A rectangle of cells, before anything is decided about what they mean.
struct CellGrid {
    BoardSize size;
    std::vector<Token> cells;

    const Token& at(Square square) const { return cells[size.indexOf(square)]; }
    CellGrid keeping(std::span<const int> rows, std::span<const int> columns) const;
};

/// The ways to read the grid, the likeliest first: numbered from 0 or 1, with gaps as holes or as unvisited squares.
/// None if its numbers are nothing like move numbers.
std::vector<Reading> readingsOf(CellGrid grid);

} // namespace kt
