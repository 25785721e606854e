#include "solver/formats/clue_file.h"

#include "solver/formats/grid_reader.h"

#include <algorithm>

namespace kt {
namespace {

bool isUnknownNumber(const Token& cell)
{
    return cell.isMark() && cell.kind != Token::Kind::Symbol && cell.value >= -1;
}

/// Returns the grid row (or column) on which the board begins. The grid has `length` rows, with empty `margins`, and
/// the board has `wanted`. Returns nothing if a filled cell would be cut off, or it is unclear which margin to change.
std::optional<int> firstPlace(int length, Margins margins, int wanted)
{
    const int empty = wanted - (length - margins.total());
    if (empty < 0)
        return std::nullopt;
    if (margins.before == 0 || empty == margins.total())
        return 0;
    return empty == 0 || (margins.after == 0 && empty < margins.before) ? std::optional(margins.before - empty)
                                                                        : std::nullopt;
}

/// Returns the cell of the grid on which a board of this size begins.
std::optional<Square> cornerFor(const CellGrid& grid, BoardSize size)
{
    const auto row = firstPlace(grid.size.rows, grid.emptyRows(), size.rows);
    const auto column = firstPlace(grid.size.columns, grid.emptyColumns(), size.columns);
    // The board can differ in size from the grid only if the grid writes unknown numbers as empty cells.
    const bool fits = grid.hasBlanks() || size == grid.size;
    return row && column && fits ? std::optional(Square{*row, *column}) : std::nullopt;
}

/// Returns the board sizes that the grid could stand for. Square sizes come first, and larger before smaller.
std::vector<BoardSize> possibleSizes(const CellGrid& grid)
{
    std::vector<BoardSize> sizes;
    for (int rows = grid.size.rows; rows >= grid.size.rows - grid.emptyRows().total(); --rows) {
        for (int columns = grid.size.columns; columns >= grid.size.columns - grid.emptyColumns().total(); --columns) {
            if (rows * columns <= Conditions::maxSquaresWithClues && cornerFor(grid, {rows, columns}))
                sizes.push_back({rows, columns});
        }
    }
    std::ranges::stable_sort(sizes, {}, [](BoardSize size) { return size.rows != size.columns; });
    return sizes;
}

} // namespace

std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber,
                                            std::optional<BoardSize> wantedSize)
{
    const auto result = readSingleGrid(text);
    if (const auto* error = std::get_if<ReadError>(&result))
        return *error;
    const auto& grid = std::get<CellGrid>(result);
    if (grid.size.area() > 16 * Conditions::maxSquaresWithClues)
        return ReadError{ReadError::Kind::TooManyClueSquares};
    const auto corner = wantedSize ? cornerFor(grid, *wantedSize) : std::nullopt;
    if (!corner && grid.hasEmptyEdge()) {
        const std::vector<BoardSize> sizes = possibleSizes(grid);
        return ReadError{sizes.empty() ? ReadError::Kind::TooManyClueSquares : ReadError::Kind::UncertainSize, 0,
                         sizes};
    }
    const BoardSize size = corner ? *wantedSize : grid.size;
    if (std::ranges::count_if(grid.cells, [](const Token& cell) { return cell.isNumber() && cell.value == 0; }) == 1 &&
        std::ranges::any_of(grid.cells, [](const Token& cell) { return isUnknownNumber(cell) && cell.value != '#'; }))
        firstNumber = 0;
    if (size.area() > Conditions::maxSquaresWithClues)
        return ReadError{ReadError::Kind::TooManyClueSquares};

    std::vector<Square> holes;
    std::vector<Clue> clues;
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.squareAt(index);
        const Square place = square + (corner.value_or(Square{}) - Square{});
        const Token cell = grid.size.contains(place) ? grid.at(place) : Token();
        if (cell.kind == Token::Kind::SolidMark && cell.value == '#')
            holes.push_back(square);
        else if (cell.isNumber() && cell.value >= firstNumber)
            clues.push_back({cell.value - firstNumber + 1, square});
        else if (!cell.isNumber() && !isUnknownNumber(cell))
            return ReadError{ReadError::Kind::UnknownClue, grid.lines[place.row]};
    }
    if (std::ssize(holes) == size.area())
        return ReadError{ReadError::Kind::NoFreeSquare};
    std::ranges::sort(clues);
    return ClueGrid{Board(size, std::move(holes)), std::move(clues), firstNumber};
}

} // namespace kt
