#include "solver/formats/grid_finder.h"

#include "solver/formats/grid_reader.h"
#include "solver/formats/tour_grid.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace kt {
namespace {

/// No board with a shorter side has a tour.
constexpr int shortestSide = 3;

std::ptrdiff_t onesIn(TokenSpan cells)
{
    return std::ranges::count_if(cells, [](const Token& cell) { return cell.isNumber() && cell.value == 1; });
}

/// Reads rows of equal length as a grid, and removes its row and column labels.
std::optional<CellGrid> rectangleOf(RowGroup rows, FindingCollector& findings)
{
    auto result = readGrid(rows);
    if (const auto* error = std::get_if<ReadError>(&result)) {
        if (error->kind == ReadError::Kind::TooManySquares && rows.size() > 1 && rows.front().cells.size() > 1)
            findings.noteTooLarge();
        return std::nullopt;
    }
    // A faulty program may print 1, 2, 3... in a line, which looks like row or column labels. If removing the labels
    // removed the grid's only 1, they were move numbers, so read the grid again with them.
    if (const TokenSpan all = extentOf(rows);
        onesIn(std::get<CellGrid>(result).cells) == 0 && onesIn(all) == 1 && std::ranges::all_of(all, &Token::isNumber))
        result = gridOf(rows, Alignment::Left);
    auto* grid = std::get_if<CellGrid>(&result);
    if (!grid || std::min(grid->size.rows, grid->size.columns) < shortestSide)
        return std::nullopt;
    return std::move(*grid);
}

/// Returns the ways to read rows of unequal length as a tour. Rows differ if holes are blank or a number is missing.
std::vector<Reading> readingsOfRagged(RowGroup rows, Alignment alignment)
{
    auto result = gridOf(withoutLabelRows(rows), alignment);
    auto* grid = std::get_if<CellGrid>(&result);
    const auto isFrame = [](TokenSpan cells) {
        return isLabelColumn(cells) ||
               (std::ranges::none_of(cells, &Token::isNumber) && 2 * filledCount(cells) < std::ssize(cells));
    };
    if (grid)
        grid->eraseColumns(isFrame);
    auto readings = grid && !grid->cells.empty() ? readingsOf(*grid) : std::vector<Reading>();
    const Evidence evidence = readings.empty() ? Evidence() : evidenceOf(readings.front().tour);
    // An illegal jump may only mean that the cells were put in the wrong columns, so return nothing in that case.
    const bool hasIllegalJump = evidence.knightMoves + evidence.faults + 1 < evidence.entries;
    return hasIllegalJump ? std::vector<Reading>() : readings;
}

/// Tries the rows as several boards, one directly below another. Each board has a 1, and the last may be cut short.
void offerStacked(RowGroup rows, FindingCollector& findings)
{
    const auto boards = static_cast<std::size_t>(onesIn(extentOf(rows)));
    if (boards < 2)
        return;
    const std::size_t count = rows.size();
    for (const std::size_t height :
         std::set{count / boards, (count + boards - 1) / boards, count / (boards + 1), rows.front().cells.size()}) {
        Finding finding{extentOf(rows)};
        for (std::size_t first = 0; height >= shortestSide && height < count && first < count; first += height) {
            const RowGroup board = rows.subspan(first, std::min(height, count - first));
            const auto grid = rectangleOf(board, findings);
            finding.boards.push_back(grid ? readingsOf(*grid) : readingsOfRagged(board, Alignment::Overlapping));
        }
        findings.addIfMostlyLegal(std::move(finding));
    }
}

void offerSideBySide(const CellGrid& grid, TokenSpan extent, FindingCollector& findings)
{
    const auto count = static_cast<int>(onesIn(grid.cells));
    if (count < 2 || grid.size.columns % count != 0 || grid.size.columns < shortestSide * count)
        return;
    const BoardSize each{grid.size.rows, grid.size.columns / count};
    std::vector<CellGrid> boards(count, {each, {}});
    for (int index = 0; index < grid.size.area(); ++index)
        boards[grid.size.squareAt(index).column / each.columns].cells.push_back(grid.cells[index]);
    Finding finding{extent};
    std::ranges::transform(boards, std::back_inserter(finding.boards), readingsOf);
    findings.addIfMostlyLegal(std::move(finding));
}

/// Tries one row as a whole grid that was printed on a single line.
void offerReshaped(const Row& row, FindingCollector& findings)
{
    std::vector<int> path(row.cells.size());
    for (int index = 0; index < std::ssize(path); ++index) {
        if (const Token& cell = row.cells[index]; cell.isNumber() && cell.value < std::ssize(path))
            path[cell.value] = index;
    }
    if (const auto size = shapeFor(path, findings))
        findings.addIfMostlyLegal({row.tokens, {readingsOf({*size, row.cells})}});
}

/// Tries the rows as one rectangular grid, which is the usual case. Returns whether all its moves are legal, in which
/// case no other layout can explain the rows better.
bool offerRectangle(RowGroup rows, FindingCollector& findings)
{
    auto grid = rectangleOf(rows, findings);
    std::vector<Reading> readings = grid ? readingsOf(*grid) : std::vector<Reading>();
    if (readings.empty())
        return false;
    const TokenSpan extent = extentOf(trimmedTo(rows, [](const Row& row) { return !isEmpty(row.cells); }));
    const bool isLegal = evidenceOf(readings.front().tour).isFlawless();
    // A separator after each cell leaves an empty last column. Drop that column, unless the grid is square with it.
    const auto isTrailing = [](TokenSpan cells) {
        return std::ranges::all_of(cells, [](const Token& cell) { return cell.isBlank() && cell.width == 0; });
    };
    if (isLegal && grid->size.rows != grid->size.columns && grid->eraseColumns(isTrailing))
        readings = readingsOf(*grid);
    findings.addRectangle({extent, {std::move(readings)}});
    if (isLegal)
        return true;
    offerSideBySide(*grid, extent, findings);
    // A column with no numbers may only separate the cells, as in "1 - 4 - 7", so also try the grid without it.
    if (grid->eraseColumns([](TokenSpan cells) { return std::ranges::none_of(cells, &Token::isNumber); }))
        findings.addIfMostlyLegal({extent, {readingsOf(*grid)}});
    return false;
}

bool offerBlock(RowGroup block, FindingCollector& findings)
{
    constexpr std::size_t tokensOfSmallestTour = 12;
    const RowGroup untitled = withoutTitles(block);
    if (offerRectangle(untitled, findings) && extentOf(block).size() < extentOf(untitled).size() + tokensOfSmallestTour)
        return true;
    const std::vector<Row> rows = withoutBlankEnds(block);
    const auto isAsWide = [](const Row& one, const Row& next) { return one.cells.size() == next.cells.size(); };
    const bool isOneRectangle = std::holds_alternative<CellGrid>(readGrid(untitled));
    forEachRun(RowGroup(rows), isAsWide, [&](RowGroup even) {
        const bool isOutside = even.back().line < untitled.front().line || even.front().line > untitled.back().line;
        // A few rows of zeros among other rows are part of a larger grid, and must not be read as an empty board.
        const bool hasMoves =
            std::ranges::any_of(extentOf(even), [](const Token& token) { return token.isNumber() && token.value > 0; });
        if (hasMoves && (!isOneRectangle || isOutside))
            offerRectangle(even, findings);
        offerStacked(even, findings);
    });
    forEachRun(
        RowGroup(rows), [](const Row& one, const Row& next) { return one.wordHash == next.wordHash; },
        [&](RowGroup alike) {
            if (std::ranges::adjacent_find(alike, std::not_fn(isAsWide)) == alike.end())
                return;
            for (const Alignment alignment : {Alignment::Overlapping, Alignment::Left})
                findings.add({extentOf(alike), {readingsOfRagged(alike, alignment)}});
            offerStacked(alike, findings);
        });
    for (const Row& row : rows)
        offerReshaped(row, findings);
    return false;
}

} // namespace

std::optional<BoardSize> shapeFor(std::span<const int> path, FindingCollector& findings)
{
    const auto area = static_cast<int>(path.size());
    if (const auto size = findings.wantedSize)
        return size->area() == area && isReadableSize(size->rows, size->columns) ? size : std::nullopt;
    constexpr std::size_t movesToCheck = 100;
    std::optional<BoardSize> best;
    int maximum = 0;
    // The shape that is closest to a square is tried first, so it wins ties.
    for (auto side = static_cast<int>(std::sqrt(area)); side >= shortestSide; --side) {
        for (const BoardSize shape : {BoardSize{side, area / side}, BoardSize{area / side, side}}) {
            int moves = 0;
            for (std::size_t next = 1; shape.area() == area && next < std::min(path.size(), movesToCheck); ++next)
                moves += isKnightMove(shape.squareAt(path[next - 1]), shape.squareAt(path[next])) ? 1 : 0;
            if (moves > std::exchange(maximum, std::max(maximum, moves)))
                best = shape;
        }
    }
    if (!best || isReadableSize(best->rows, best->columns))
        return best;
    findings.noteTooLarge();
    return std::nullopt;
}

bool findGrids(RowGroup rows, FindingCollector& findings)
{
    std::vector<RowGroup> blocks;
    forEachRun(
        rows, [](const Row& one, const Row& next) { return !next.afterEmptyLine || isEmpty(one.cells); },
        [&](RowGroup block) { blocks.push_back(block); });
    // Empty lines usually separate boards. But if each group of rows is too short for a board, they all form one board.
    if (std::ranges::all_of(blocks, [](RowGroup block) { return block.size() < shortestSide; }))
        blocks = {rows};
    return std::ranges::count_if(blocks, [&](RowGroup block) { return offerBlock(block, findings); }) ==
           std::ssize(blocks);
}

} // namespace kt
