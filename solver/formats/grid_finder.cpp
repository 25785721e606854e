#include "solver/formats/grid_finder.h"

#include "solver/formats/cell_grid.h"
#include "solver/formats/read_error.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace kt {
namespace {

using Kind = Token::Kind;

std::vector<int> range(int first, int count)
{
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

/// Labels may have an empty or a lettered corner at either end.
bool areLabels(std::span<const Token> cells)
{
    std::vector<int> values;
    for (const Token& cell : cells) {
        if (cell.isNumber())
            values.push_back(cell.value);
    }
    if (values.empty())
        return cells.size() > 2 && 2 * std::ranges::count(cells, Kind::Placeholder, &Token::kind) > std::ssize(cells);
    const auto blanks = std::ranges::count(cells, Kind::Blank, &Token::kind);
    return std::ssize(values) + blanks + 2 >= std::ssize(cells) && values.size() > 2 && countsLikeLabels(values);
}

RowGroup withoutLabelRows(RowGroup rows)
{
    if (rows.size() > 2 && areLabels(rows.front().cells))
        rows = rows.subspan(1);
    if (rows.size() > 2 && areLabels(rows.back().cells))
        rows = rows.first(rows.size() - 1);
    return rows;
}

/// Whether a column holds nothing, or only what has strayed there.
bool isStray(std::span<const Token> cells)
{
    const auto countOf = [&](Kind kind) { return std::ranges::count(cells, kind, &Token::kind); };
    return countOf(Kind::Number) == 0 && (2 * countOf(Kind::Blank) > std::ssize(cells) ||
                                          countOf(Kind::Blank) + countOf(Kind::Symbol) == std::ssize(cells));
}

/// Without the columns that hold labels or strays, or only a mark that stands between numbers.
CellGrid withoutFrame(const CellGrid& grid)
{
    const std::vector<int> rows = range(0, grid.size.rows);
    std::vector<int> columns;
    std::vector<int> marks;
    bool isPastNumbers = false;
    for (int column = 0; column < grid.size.columns; ++column) {
        const std::vector<Token> cells = grid.keeping(rows, {&column, 1}).cells;
        if (areLabels(cells) || isStray(cells))
            continue;
        if (std::ranges::all_of(cells, &Token::isMark)) {
            (isPastNumbers ? marks : columns).push_back(column);
        } else {
            columns.push_back(column);
            marks.clear();
            isPastNumbers = true;
        }
    }
    columns.insert(columns.end(), marks.begin(), marks.end());
    return grid.keeping(rows, columns);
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
        std::min<std::size_t>(rows.size() * rows.front().cells.size(), mostSquaresToRead) + 1);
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

class GridFinder {
public:
    GridFinder(std::optional<BoardSize> size, Findings& findings) : m_size(size), m_findings(findings) {}

    void offerRows(RowGroup rows)
    {
        const auto width = [](const Row& row) { return row.cells.size(); };
        forEachStretch(
            rows, [&](const Row& one, const Row& next) { return width(one) == width(next); },
            [&](RowGroup even) {
                offerEven(even);
                for (const RowGroup board : stackedBoardsIn(even)) {
                    if (board.size() >= 3 && board.size() < even.size())
                        offerPadded(board);
                    else if (board.size() < even.size())
                        offerReshaped(board);
                }
            });

        // Rows of different lengths: holes left blank, a number left out, or a stray mark.
        forEachStretch(
            rows, [](const Row& one, const Row& next) { return one.wording == next.wording; },
            [&](RowGroup alike) {
                alike = withoutLabelRows(alike);
                if (std::ranges::any_of(alike, [&](const Row& row) { return width(row) != width(alike.front()); })) {
                    offerAligned(alike);
                    offerPadded(alike);
                    offerReshaped(alike);
                    offerWithoutMarks(alike);
                }
            });
    }

private:
    static std::size_t cellCount(RowGroup rows)
    {
        return std::accumulate(rows.begin(), rows.end(), std::size_t{0},
                               [](std::size_t sum, const Row& row) { return sum + row.cells.size(); });
    }

    /// A grid that is nearly all padding is no grid, and making it would not take linear time.
    std::optional<CellGrid> blankGrid(RowGroup rows, std::size_t columns)
    {
        constexpr std::size_t sparsest = 8;
        if (rows.size() * columns > sparsest * cellCount(rows) ||
            !admits(m_findings, std::ssize(rows), static_cast<std::int64_t>(columns)))
            return std::nullopt;
        return CellGrid{{static_cast<int>(rows.size()), static_cast<int>(columns)},
                        std::vector<Token>(rows.size() * columns)};
    }

    void offerEven(RowGroup rows)
    {
        const auto whole = offerPadded(rows);
        const RowGroup inner = withoutLabelRows(rows);
        const auto unlabelled = inner.size() == rows.size() ? std::nullopt : offerPadded(inner);
        offerReshaped(rows);
        if (!whole || m_findings.hasConvincing())
            return;
        // A faulty program may really have put its first numbers in a line, and then they are nowhere else.
        CellGrid clean = withoutFrame(unlabelled ? *unlabelled : *whole);
        const auto isLaterMove = [&](const Token& cell) {
            return cell.isNumber() && cell.value > 2 && cell.value <= whole->size.area();
        };
        if (std::ranges::all_of(clean.cells, isLaterMove))
            clean = *whole;
        if (clean.size.rows >= 3 && clean.size.columns >= 3)
            m_findings.addCleanGrid({extentOf(rows), {readingsOf(std::move(clean))}});
    }

    void offerWithoutMarks(RowGroup rows)
    {
        const auto numbersIn = [](const Row& row) { return std::ranges::count_if(row.cells, &Token::isNumber); };
        if (numbersIn(rows.front()) < 3 ||
            std::ranges::adjacent_find(rows, std::ranges::not_equal_to(), numbersIn) != rows.end())
            return;
        std::vector<Row> bare(rows.begin(), rows.end());
        for (Row& row : bare)
            std::erase_if(row.cells, [](const Token& cell) { return !cell.isNumber(); });
        offerEven(bare);
    }

    std::optional<CellGrid> offerPadded(RowGroup rows)
    {
        const auto widest = std::ranges::max_element(rows, {}, [](const Row& row) { return row.cells.size(); });
        auto grid = blankGrid(rows, widest->cells.size());
        if (!grid)
            return grid;
        for (int row = 0; row < grid->size.rows; ++row)
            std::ranges::copy(rows[row].cells, grid->cells.begin() + grid->size.indexOf({row, 0}));
        offer(*grid, rows);
        return grid;
    }

    /// Cells that overlap from line to line are one column.
    void offerAligned(RowGroup rows)
    {
        int length = 0;
        for (const Row& row : rows)
            length = std::max(length, row.cells.back().column + row.cells.back().width + 1);
        if (rows.front().line == rows.back().line || static_cast<std::size_t>(length) > 64 * cellCount(rows))
            return;
        std::vector<int> columnAt(length + UINT8_MAX);
        for (const Row& row : rows) {
            for (const Token& cell : row.cells)
                std::fill_n(columnAt.begin() + std::min(cell.column, length), cell.width, 1);
        }
        int columns = 0;
        bool inside = false;
        for (int& place : columnAt) {
            columns += place != 0 && !inside ? 1 : 0;
            inside = place != 0;
            place = std::max(0, columns - 1);
        }
        auto grid = blankGrid(rows, columns);
        for (int row = 0; grid && row < grid->size.rows; ++row) {
            for (const Token& cell : rows[row].cells) {
                Token& place = grid->cells[grid->size.indexOf({row, columnAt[std::min(cell.column, length)]})];
                if (place.kind != Kind::Blank)
                    return;
                place = cell;
            }
        }
        if (grid)
            offer(*grid, rows);
    }

    /// A grid written on one line, or wrapped at some other width. Only its moves can show that it is one.
    void offerReshaped(RowGroup rows)
    {
        CellGrid grid;
        for (const Row& row : rows)
            grid.cells.insert(grid.cells.end(), row.cells.begin(), row.cells.end());
        std::vector<int> path(grid.cells.size());
        for (int index = 0; index < std::ssize(path); ++index) {
            if (const Token& cell = grid.cells[index]; cell.isNumber() && cell.value < std::ssize(path))
                path[cell.value] = index;
        }
        const auto size = shapeFor(path.size(), path, m_size);
        if (!size || size->rows == std::ssize(rows) || !admits(m_findings, size->rows, size->columns))
            return;
        grid.size = *size;
        auto readings = readingsOf(std::move(grid));
        if (!readings.empty() && weigh(readings.front().tour).isMostlyMoves())
            m_findings.add({extentOf(rows), {std::move(readings)}});
    }

    void offer(const CellGrid& grid, RowGroup rows)
    {
        if (const CellGrid inner = withoutFrame(grid); inner.size != grid.size && inner.size.area() > 0)
            offerBoards(inner, rows);
        offerBoards(grid, rows);
    }

    void offerBoards(const CellGrid& grid, RowGroup rows)
    {
        const auto add = [&](BoardSize arrangement) {
            const BoardSize each{grid.size.rows / arrangement.rows, grid.size.columns / arrangement.columns};
            Finding finding{extentOf(rows)};
            for (int index = 0; index < arrangement.area(); ++index) {
                const Square place = arrangement.squareAt(index);
                finding.boards.push_back(readingsOf(grid.keeping(range(place.row * each.rows, each.rows),
                                                                 range(place.column * each.columns, each.columns))));
            }
            m_findings.add(std::move(finding));
        };
        add({1, 1});
        const int copies = copiesIn(grid);
        if (copies > 1 && grid.size.rows % copies == 0 && grid.size.rows >= 3 * copies)
            add({copies, 1});
        if (copies > 1 && grid.size.columns % copies == 0 && grid.size.columns >= 3 * copies)
            add({1, copies});
    }

    std::optional<BoardSize> m_size;
    Findings& m_findings;
};

} // namespace

std::optional<BoardSize> shapeFor(std::size_t squares, std::span<const int> path, std::optional<BoardSize> size)
{
    const auto area = static_cast<int>(squares);
    if (size)
        return size->area() == area ? size : std::nullopt;
    constexpr std::size_t movesThatTell = 100;
    std::optional<BoardSize> best;
    int most = 0;
    // From the squarest, which wins ties. No board with a side under 3 has a tour.
    for (auto side = static_cast<int>(std::sqrt(area)); side >= 3; --side) {
        for (const BoardSize shape : {BoardSize{side, area / side}, BoardSize{area / side, side}}) {
            int moves = 0;
            for (std::size_t next = 1; shape.area() == area && next < std::min(path.size(), movesThatTell); ++next)
                moves += isKnightMove(shape.squareAt(path[next - 1]), shape.squareAt(path[next])) ? 1 : 0;
            if (moves > std::exchange(most, std::max(most, moves)))
                best = shape;
        }
    }
    return best;
}

void findGrids(RowGroup rows, std::optional<BoardSize> size, Findings& findings)
{
    // An empty line may part two boards, or only space out the rows of one.
    GridFinder finder(size, findings);
    forEachStretch(
        rows, [](const Row&, const Row& next) { return !next.afterEmptyLine; },
        [&](RowGroup part) {
            if (part.size() > 1 && part.size() < rows.size())
                finder.offerRows(part);
        });
    finder.offerRows(rows);
}

} // namespace kt
