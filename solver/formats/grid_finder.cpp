#include "solver/formats/grid_finder.h"

#include "solver/formats/grid_reader.h"
#include "solver/formats/tour_grid.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kt {
namespace {

/// Whether a column holds labels, or only misplaced marks.
bool isFrame(Extent cells)
{
    return isLabelColumn(cells) ||
           (std::ranges::none_of(cells, &Token::isNumber) && 2 * filledCount(cells) < std::ssize(cells));
}

/// How many boards seem to be here: each has its own 1, 2 and 3.
int copiesIn(const CellGrid& grid)
{
    std::array<int, 3> counts{};
    for (const Token& cell : grid.cells) {
        if (cell.isNumber() && cell.value >= 1 && cell.value <= 3)
            ++counts[cell.value - 1];
    }
    std::ranges::sort(counts);
    return counts[1];
}

/// Where boards follow each other with no gap, the next begins with a row most of whose numbers have been seen.
std::vector<RowGroup> stackedBoardsIn(RowGroup rows)
{
    std::vector<RowGroup> boards;
    std::vector<std::size_t> boardOfNumber(
        std::min<std::size_t>(rows.size() * rows.front().cells.size(), maxSquaresToRead) + 1);
    const auto isCounted = [&](const Token& cell) {
        return cell.isNumber() && cell.value > 0 && cell.value < std::ssize(boardOfNumber);
    };
    for (const Row& row : rows) {
        const auto isSeen = [&](const Token& cell) {
            return isCounted(cell) && boardOfNumber[cell.value] == boards.size();
        };
        if (boards.empty() ||
            2 * std::ranges::count_if(row.cells, isSeen) > std::ranges::count_if(row.cells, isCounted))
            boards.emplace_back(&row, &row);
        boards.back() = {boards.back().data(), &row + 1};
        for (const Token& cell : row.cells) {
            if (isCounted(cell))
                boardOfNumber[cell.value] = boards.size();
        }
    }
    return boards;
}

/// Empty rows and columns are part of the board only if the path is unfinished.
std::vector<Reading> readingsWithMargins(CellGrid grid)
{
    if (!grid.hasBlanks())
        return readingsOf(grid);
    std::vector<Reading> readings = readingsOf(grid.withoutEmptyLines());
    if (readings.empty())
        return readingsOf(grid);
    const WrittenTour& tour = readings.front().tour;
    const Evidence evidence = weigh(tour);
    if (evidence.entries == tour.board.freeCount() && evidence.isConvincing())
        return readings;
    // A program that prints a separator after each cell leaves an empty last column. Most boards are square.
    if (evidence.faults == 0 && grid.size.rows != grid.size.columns)
        grid.eraseColumns([](Extent cells) {
            return std::ranges::all_of(cells, [](const Token& cell) { return cell.isBlank() && cell.width == 0; });
        });
    return readingsOf(grid);
}

/// Reads the rows just as clues are read. True if they are nearly all moves, which no other layout can beat.
bool offerPlainGrid(RowGroup all, Findings& findings)
{
    const RowGroup rows = withoutTitles(all);
    auto result = readGrid(rows);
    auto* grid = std::get_if<CellGrid>(&result);
    if (!grid || std::min(grid->size.rows, grid->size.columns) < 3)
        return false;
    std::vector<Reading> readings = readingsWithMargins(std::move(*grid));
    if (readings.empty() || (findings.wantedSize && readings.front().tour.board.size() != *findings.wantedSize))
        return false;
    const Evidence evidence = weigh(readings.front().tour);
    const Extent extent = extentOf(trimmedTo(rows, [](const Row& row) { return !isEmpty(row.cells); }));
    if (!evidence.isConvincing())
        findings.addCleanGrid({extent, {readings}});
    findings.add({extent, {std::move(readings)}});
    constexpr std::size_t tokensOfSmallestTour = 12;
    return evidence.faults <= 2 && 10 * evidence.knightMoves >= 9 * evidence.entries &&
           extentOf(all).size() < extent.size() + tokensOfSmallestTour;
}

/// As one board, and as several that are stacked or side by side.
void offerBoards(const CellGrid& grid, RowGroup rows, Findings& findings)
{
    const auto offerTiles = [&](BoardSize tiles) {
        const BoardSize each{grid.size.rows / tiles.rows, grid.size.columns / tiles.columns};
        std::vector<CellGrid> boards(tiles.area(), {each, {}});
        for (int index = 0; index < grid.size.area(); ++index) {
            const Square square = grid.size.squareAt(index);
            boards[square.row / each.rows + square.column / each.columns].cells.push_back(grid.cells[index]);
        }
        Finding finding{extentOf(rows)};
        std::ranges::transform(boards, std::back_inserter(finding.boards), readingsOf);
        findings.add(std::move(finding));
    };
    findings.add({extentOf(rows), {readingsOf(grid)}});
    const int copies = copiesIn(grid);
    if (copies > 1 && grid.size.rows % copies == 0 && grid.size.rows >= 3 * copies)
        offerTiles({copies, 1});
    if (copies > 1 && grid.size.columns % copies == 0 && grid.size.columns >= 3 * copies)
        offerTiles({1, copies});
}

void offerAligned(RowGroup rows, Alignment alignment, Findings& findings)
{
    const auto result = gridOf(rows, alignment);
    const auto* grid = std::get_if<CellGrid>(&result);
    if (!grid) {
        if (std::get<ReadError>(result).kind == ReadError::Kind::TooManySquares && rows.size() > 1 &&
            rows.front().cells.size() > 1)
            findings.noteTooLarge();
        return;
    }
    CellGrid inner = *grid;
    if (inner.eraseColumns(isFrame) && !inner.cells.empty())
        offerBoards(inner, rows, findings);
    offerBoards(*grid, rows, findings);
    const auto isMarks = [](Extent cells) { return std::ranges::all_of(cells, &Token::isMark); };
    if (inner.eraseColumns(isMarks) && !inner.cells.empty())
        offerBoards(inner, rows, findings);
    // A faulty program may really have put its first numbers in a line like labels, and then they are nowhere else.
    const auto countOf = [&](int number) { return std::ranges::count(grid->cells, number, &Token::value); };
    if (!findings.hasConvincing() && std::min(grid->size.rows, grid->size.columns) >= 3 && countOf(0) <= 1 &&
        countOf(1) == 1 && std::ranges::all_of(grid->cells, &Token::isNumber))
        findings.addCleanGrid({extentOf(rows), {readingsOf(*grid)}});
}

/// A grid written on one line, or wrapped at some other width. Only its moves can show that it is one.
void offerReshaped(RowGroup rows, Findings& findings)
{
    CellGrid grid;
    std::vector<Token> firstColumn;
    for (const Row& row : rows) {
        grid.cells.insert(grid.cells.end(), row.cells.begin(), row.cells.end());
        firstColumn.push_back(row.cells.front());
    }
    std::vector<int> path(grid.cells.size());
    for (int index = 0; index < std::ssize(path); ++index) {
        if (const Token& cell = grid.cells[index]; cell.isNumber() && cell.value < std::ssize(path))
            path[cell.value] = index;
    }
    const auto size = shapeFor(path, findings);
    if (!size || size->rows == std::ssize(rows) || isLabelColumn(firstColumn))
        return;
    grid.size = *size;
    auto readings = readingsOf(grid);
    if (!readings.empty() && weigh(readings.front().tour).isMostlyMoves())
        findings.add({extentOf(rows), {std::move(readings)}});
}

void offerLoosely(RowGroup rows, Findings& findings)
{
    offerAligned(rows, Alignment::Left, findings);
    offerReshaped(rows, findings);
    // Marks may be only separators, or misplaced.
    const auto numbersIn = [](const Row& row) { return std::ranges::count_if(row.cells, &Token::isNumber); };
    const auto hasMarks = [&](const Row& row) { return numbersIn(row) < std::ssize(row.cells); };
    if (numbersIn(rows.front()) < 3 || std::ranges::none_of(rows, hasMarks) ||
        std::ranges::adjacent_find(rows, std::not_equal_to(), numbersIn) != rows.end())
        return;
    std::vector<Row> bare(rows.begin(), rows.end());
    for (Row& row : bare)
        std::erase_if(row.cells, std::not_fn(&Token::isNumber));
    offerPlainGrid(bare, findings);
}

bool offerRows(RowGroup written, Findings& findings)
{
    if (offerPlainGrid(written, findings))
        return true;
    const std::vector<Row> rows = withoutBlankEnds(written);
    const auto isAsWide = [](const Row& one, const Row& next) { return one.cells.size() == next.cells.size(); };
    forEachStretch(RowGroup(rows), isAsWide, [&](RowGroup even) {
        if (even.size() < rows.size())
            offerPlainGrid(even, findings);
        offerLoosely(even, findings);
        for (const RowGroup board : stackedBoardsIn(even)) {
            if (board.size() < even.size() && !offerPlainGrid(board, findings))
                offerLoosely(board, findings);
        }
    });

    // Rows of different lengths: holes left blank, a number left out, or a stray mark.
    forEachStretch(
        RowGroup(rows), [](const Row& one, const Row& next) { return one.wording == next.wording; },
        [&](RowGroup alike) {
            alike = withoutLabelRows(alike);
            if (std::ranges::adjacent_find(alike, std::not_fn(isAsWide)) != alike.end()) {
                offerAligned(alike, Alignment::Overlapping, findings);
                offerLoosely(alike, findings);
            }
        });
    return false;
}

} // namespace

std::optional<BoardSize> shapeFor(std::span<const int> path, Findings& findings)
{
    const auto area = static_cast<int>(path.size());
    if (const auto size = findings.wantedSize)
        return size->area() == area && canRead(size->rows, size->columns) ? size : std::nullopt;
    constexpr std::size_t movesToCheck = 100;
    std::optional<BoardSize> best;
    int maximum = 0;
    // From the squarest, which wins ties. No board with a side under 3 has a tour.
    for (auto side = static_cast<int>(std::sqrt(area)); side >= 3; --side) {
        for (const BoardSize shape : {BoardSize{side, area / side}, BoardSize{area / side, side}}) {
            int moves = 0;
            for (std::size_t next = 1; shape.area() == area && next < std::min(path.size(), movesToCheck); ++next)
                moves += isKnightMove(shape.squareAt(path[next - 1]), shape.squareAt(path[next])) ? 1 : 0;
            if (moves > std::exchange(maximum, std::max(maximum, moves)))
                best = shape;
        }
    }
    if (!best || canRead(best->rows, best->columns))
        return best;
    findings.noteTooLarge();
    return std::nullopt;
}

bool findGrids(RowGroup rows, Findings& findings)
{
    // An empty line may separate two boards, or only space out the rows of one.
    forEachStretch(
        rows, [](const Row& one, const Row& next) { return !next.afterEmptyLine || isEmpty(one.cells); },
        [&](RowGroup part) {
            if (part.size() > 1 && part.size() < rows.size())
                offerRows(part, findings);
        });
    return offerRows(rows, findings);
}

} // namespace kt
