#pragma once

#include "solver/formats/cell_grid.h"

namespace kt {

/// Whether a row that is shorter than the others is an error, or is padded with blanks.
enum class ShortRows : std::uint8_t { Refuse, Pad };

/// Removes titles and footnotes: rows at either end that have different words from the rest, or only give the size.
RowGroup withoutTitles(RowGroup rows);
RowGroup withoutLabelRows(RowGroup rows);
/// Says whether a column holds row labels, or a border such as a prompt at the start of each line.
bool isLabelColumn(TokenSpan cells);

/// Reads rows as a grid, and removes its row and column labels. Empty rows and columns are removed too, if they hold
/// the only empty cells.
std::variant<CellGrid, ReadError> readGrid(RowGroup rows, ShortRows shortRows = ShortRows::Refuse);

/// Reads a text that holds one grid. Fails if a line outside the grid looks like a row, so that a typing error cannot
/// silently shrink the board.
std::variant<CellGrid, ReadError> readSingleGrid(const PlainText& plain, Vocabulary vocabulary = Vocabulary::Numbers,
                                                 ShortRows shortRows = ShortRows::Refuse);

} // namespace kt
