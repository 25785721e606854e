#pragma once

#include "solver/formats/cell_grid.h"

namespace kt {

/// What to do about a row that is shorter than the others.
enum class ShortRows : std::uint8_t { Refuse, Pad };

/// Without the titles and footnotes at its ends, which have other words than the rows, or only give the size.
RowGroup withoutTitles(RowGroup rows);
RowGroup withoutLabelRows(RowGroup rows);
/// Whether a column holds labels, or a border such as a prompt at the start of each line.
bool isLabelColumn(Extent cells);

/// The grid inside the labels. Empty rows and columns are left out, unless it has other empty cells.
std::variant<CellGrid, ReadError> readGrid(RowGroup rows, ShortRows shortRows = ShortRows::Refuse);

/// The one grid of a text. Nothing else in it may look like a row, so that a typing error cannot shrink the board.
std::variant<CellGrid, ReadError> readOnlyGrid(const PlainText& plain, Vocabulary vocabulary = Vocabulary::Numbers,
                                               ShortRows shortRows = ShortRows::Refuse);

} // namespace kt
