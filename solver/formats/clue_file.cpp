#include "solver/formats/clue_file.h"

#include "solver/formats/grid_reader.h"

#include <algorithm>

namespace kt {
namespace {

bool isUnknownNumber(const Token& cell)
{
    return cell.isMark() && cell.kind != Token::Kind::Symbol && cell.value >= -1;
}

/// Whether every cell outside the top left part of this size is empty.
bool fitsIn(const CellGrid& grid, BoardSize size)
{
    for (int index = 0; index < grid.size.area(); ++index) {
        if (!grid.cells[index].isBlank() && !size.contains(grid.size.squareAt(index)))
            return false;
    }
    return size.rows <= grid.size.rows && size.columns <= grid.size.columns;
}

} // namespace

std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber,
                                            std::optional<BoardSize> wantedSize)
{
    const auto result = readOnlyGrid(text);
    if (const auto* error = std::get_if<ReadError>(&result))
        return *error;
    const auto& grid = std::get<CellGrid>(result);
    const BoardSize size = wantedSize && fitsIn(grid, *wantedSize) ? *wantedSize : grid.size;
    if (size.area() > Conditions::maxSquaresWithClues)
        return ReadError{ReadError::Kind::TooManyClueSquares};

    std::vector<Square> holes;
    std::vector<Clue> clues;
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.squareAt(index);
        const Token& cell = grid.at(square);
        if (cell.kind == Token::Kind::SolidMark && cell.value == '#')
            holes.push_back(square);
        else if (cell.isNumber() && cell.value >= firstNumber)
            clues.push_back({cell.value - firstNumber + 1, square});
        else if (!cell.isNumber() && !isUnknownNumber(cell))
            return ReadError{ReadError::Kind::UnknownClue, grid.lines[square.row]};
    }
    if (std::ssize(holes) == size.area())
        return ReadError{ReadError::Kind::NoFreeSquare};
    std::ranges::sort(clues);
    const bool hasEmptyEdge =
        fitsIn(grid, {size.rows - 1, size.columns}) || fitsIn(grid, {size.rows, size.columns - 1});
    return ClueGrid{Board(size, std::move(holes)), std::move(clues), hasEmptyEdge};
}

} // namespace kt
