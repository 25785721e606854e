#pragma once

#include "solver/formats/rows.h"

namespace kt {

/// The number of empty rows at the top and bottom of a grid, or of empty columns at its left and right.
struct Margins {
    int before = 0;
    int after = 0;

    int total() const { return before + after; }
};

/// A rectangle of cells read from a text, before they are interpreted as a tour, a board or clues.
struct CellGrid {
    BoardSize size;
    std::vector<Token> cells;
    /// The number of the text line that each row came from.
    std::vector<int> lines{};

    const Token& at(Square square) const { return cells[size.indexOf(square)]; }
    bool hasBlanks() const { return std::ranges::any_of(cells, &Token::isBlank); }
    /// Erases each column for which `isErased` is true, and returns whether there were any.
    bool eraseColumns(bool (*isErased)(TokenSpan cells));
    /// Returns a copy without the empty rows and the empty columns.
    CellGrid withoutEmptyRowsAndColumns() const;
    Margins emptyRows() const;
    Margins emptyColumns() const;
    bool hasEmptyEdge() const { return emptyRows().total() + emptyColumns().total() > 0; }
};

/// How cells are assigned to columns when the rows differ in length. Places with no cell are filled with blanks.
enum class Alignment : std::uint8_t {
    /// Each row starts in the first column.
    Left,
    /// Cells on different lines are in the same column if their character positions overlap.
    Overlapping,
    /// The columns are equally far apart in the text.
    FixedPitch,
};

/// Arranges rows as a grid. Fails if the grid would be too large or mostly blank, or if two cells fall on one square.
std::variant<CellGrid, ReadError> gridOf(RowGroup rows, Alignment alignment);

} // namespace kt
