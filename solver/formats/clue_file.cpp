#include "solver/formats/clue_file.h"

#include "solver/formats/grid_reader.h"

#include <algorithm>

namespace kt {
namespace {

bool isUnknownNumber(const Token& cell)
{
    return cell.isMark() && cell.kind != Token::Kind::Symbol && cell.value >= -1;
}

} // namespace

std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber)
{
    const auto result = readOnlyGrid(text);
    if (const auto* error = std::get_if<ReadError>(&result))
        return *error;
    const auto& grid = std::get<CellGrid>(result);
    if (grid.size.area() > Conditions::mostSquaresWithClues)
        return ReadError{ReadError::Kind::TooManyClueSquares};

    std::vector<Square> holes;
    std::vector<Clue> clues;
    for (int index = 0; index < grid.size.area(); ++index) {
        const Token& cell = grid.cells[index];
        const Square square = grid.size.squareAt(index);
        if (cell.kind == Token::Kind::SolidMark && cell.value == '#')
            holes.push_back(square);
        else if (cell.isNumber() && cell.value >= firstNumber)
            clues.push_back({cell.value - firstNumber + 1, square});
        else if (!cell.isNumber() && !isUnknownNumber(cell))
            return ReadError{ReadError::Kind::UnknownClue, grid.lines[square.row]};
    }
    if (std::ssize(holes) == grid.size.area())
        return ReadError{ReadError::Kind::NoFreeSquare};
    std::ranges::sort(clues);
    return ClueGrid{Board(grid.size, std::move(holes)), std::move(clues)};
}

} // namespace kt
