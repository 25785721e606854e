#pragma once

#include "solver/formats/rows.h"

namespace kt {

/// How many empty rows or columns there are at the two ends of one side of a grid.
struct Margins {
    int before = 0;
    int after = 0;

    int total() const { return before + after; }
};

/// A rectangle of cells, before anything is decided about what they mean.
struct CellGrid {
    BoardSize size;
    std::vector<Token> cells;
    /// The line of the text on which each row stands.
    std::vector<int> lines{};

    const Token& at(Square square) const { return cells[size.indexOf(square)]; }
    bool hasBlanks() const { return std::ranges::any_of(cells, &Token::isBlank); }
    /// Returns whether it erased any.
    bool eraseColumns(bool (*isErased)(Extent cells));
    CellGrid withoutEmptyLines() const;
    Margins emptyRows() const;
    Margins emptyColumns() const;
    bool hasEmptyEdge() const { return emptyRows().total() + emptyColumns().total() > 0; }
};

/// How the cells of rows that differ in length find their columns. Blanks fill the rest.
enum class Alignment : std::uint8_t {
    /// Each row starts in the first column.
    Left,
    /// Cells that overlap from line to line are one column.
    Overlapping,
    /// The columns are equally far apart in the text.
    FixedPitch,
};

/// Fails if the grid would be too large or nearly all blanks, or if two cells fall on one square.
std::variant<CellGrid, ReadError> gridOf(RowGroup rows, Alignment alignment);

} // namespace kt
