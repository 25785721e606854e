#include "solver/formats/cell_grid.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kt {
namespace {

/// Returns the grid column for each character position in a line.
std::vector<int> columnsByPosition(RowGroup rows, Alignment alignment, int length)
{
    std::vector<bool> isCovered(length);
    for (const Row& row : rows) {
        for (const Token& cell : row.cells)
            std::fill_n(isCovered.begin() + cell.column, cell.isBlank() ? 0 : cell.width, true);
    }
    const auto first = static_cast<int>(std::ranges::find(isCovered, true) - isCovered.begin());
    int pitch = 0;
    for (int at = first; at < length; ++at)
        pitch = isCovered[at] ? std::gcd(pitch, at - first) : pitch;
    std::vector<int> columns(length);
    for (int at = first + 1; at < length; ++at) {
        const bool startsColumn = alignment == Alignment::FixedPitch ? pitch > 0 && (at - first) % pitch == 0
                                                                     : isCovered[at] && !isCovered[at - 1];
        columns[at] = columns[at - 1] + (startsColumn ? 1 : 0);
    }
    return columns;
}

Margins marginsAlong(const CellGrid& grid, int Square::*coordinate, int length)
{
    Margins margins{length, length};
    for (int index = 0; index < grid.size.area(); ++index) {
        const int place = grid.size.squareAt(index).*coordinate;
        if (!grid.cells[index].isBlank())
            margins = {std::min(margins.before, place), std::min(margins.after, length - 1 - place)};
    }
    return margins.before == length ? Margins() : margins;
}

} // namespace

Margins CellGrid::emptyRows() const
{
    return marginsAlong(*this, &Square::row, size.rows);
}

Margins CellGrid::emptyColumns() const
{
    return marginsAlong(*this, &Square::column, size.columns);
}

bool CellGrid::eraseColumns(bool (*isErased)(TokenSpan cells))
{
    std::vector<int> kept;
    std::vector<Token> column(size.rows);
    for (int index = 0; index < size.columns; ++index) {
        for (int row = 0; row < size.rows; ++row)
            column[row] = at({row, index});
        if (!isErased(column))
            kept.push_back(index);
    }
    auto end = cells.begin();
    for (int row = 0; row < size.rows; ++row)
        end = std::ranges::transform(kept, end, [&](int index) { return at({row, index}); }).out;
    cells.erase(end, cells.end());
    return std::exchange(size.columns, static_cast<int>(kept.size())) != std::ssize(kept);
}

CellGrid CellGrid::withoutEmptyRowsAndColumns() const
{
    CellGrid part{{0, size.columns}, {}};
    part.cells.reserve(cells.size());
    for (int row = 0; row < size.rows; ++row) {
        if (const TokenSpan rowCells = TokenSpan(cells).subspan(size.indexOf({row, 0}), size.columns);
            !isEmpty(rowCells)) {
            part.cells.insert(part.cells.end(), rowCells.begin(), rowCells.end());
            part.lines.push_back(lines[row]);
            ++part.size.rows;
        }
    }
    part.eraseColumns(isEmpty);
    return part;
}

std::variant<CellGrid, ReadError> gridOf(RowGroup rows, Alignment alignment)
{
    std::int64_t cells = 0;
    std::int64_t columns = 0;
    int length = 0;
    for (const Row& row : rows) {
        cells += std::ssize(row.cells);
        columns = std::max(columns, std::ssize(row.cells));
        for (const Token& cell : row.cells)
            length = std::max(length, cell.column + cell.width);
    }
    // Refuse a grid that would be mostly blank. Many parts of a text are tried as grids, and filling in all those
    // blanks would take more than linear time.
    const ReadError tooSparse{ReadError::Kind::UnevenRow, rows.back().line};
    if (alignment == Alignment::Overlapping && (length > 64 * cells || rows.front().line == rows.back().line))
        return tooSparse;
    const auto map = alignment == Alignment::Left ? std::vector<int>() : columnsByPosition(rows, alignment, length);
    columns = map.empty() ? columns : map.back() + 1;
    if (alignment != Alignment::FixedPitch && std::ssize(rows) * columns > 8 * cells)
        return tooSparse;
    if (!isReadableSize(std::ssize(rows), columns))
        return ReadError{ReadError::Kind::TooManySquares};

    CellGrid grid{{static_cast<int>(rows.size()), static_cast<int>(columns)},
                  std::vector<Token>(rows.size() * columns)};
    for (int row = 0; row < grid.size.rows; ++row) {
        grid.lines.push_back(rows[row].line);
        for (int next = 0; const Token& cell : rows[row].cells) {
            Token& place = grid.cells[grid.size.indexOf({row, map.empty() ? next++ : map[cell.column]})];
            if (!place.isBlank() && !cell.isBlank())
                return ReadError{ReadError::Kind::UnevenRow, rows[row].line};
            place = place.isBlank() ? cell : place;
        }
    }
    return grid;
}

} // namespace kt
