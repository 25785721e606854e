#include "solver/formats/cell_grid.h"

#include "solver/board/move.h"
#include "solver/formats/finding.h"

#include <algorithm>
#include <numeric>

namespace kt {
namespace {

using Kind = Token::Kind;
using Gaps = Reading::Gaps;

/// By counting, to keep reading linear. Numbers past the area are faults already, and follow in any order.
std::vector<WrittenTour::Entry> entriesOf(const CellGrid& grid, MoveNumber firstNumber)
{
    const int area = grid.size.area();
    const auto isEntry = [&](const Token& cell) { return cell.isNumber() && cell.value >= firstNumber; };
    std::vector<int> starts(area + 3);
    for (const Token& cell : grid.cells) {
        if (isEntry(cell))
            ++starts[std::min(cell.value, area + 1) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<WrittenTour::Entry> entries(starts.back());
    for (int index = 0; index < area; ++index) {
        if (const Token& cell = grid.cells[index]; isEntry(cell))
            entries[starts[std::min(cell.value, area + 1)]++] = {cell.value, grid.size.squareAt(index)};
    }
    return entries;
}

/// A word like "start" or "end" in a cell is the first number if it leads to the lowest, and otherwise the last.
void fillPlaceholders(CellGrid& grid)
{
    const auto count = std::ranges::count(grid.cells, Kind::Placeholder, &Token::kind);
    const auto entries = count > 0 && count <= 2 ? entriesOf(grid, 1) : std::vector<WrittenTour::Entry>();
    bool hasFirst = entries.empty() || entries.front().number == 1;
    for (int index = 0; index < grid.size.area(); ++index) {
        Token& cell = grid.cells[index];
        if (cell.kind != Kind::Placeholder)
            continue;
        if (entries.empty()) {
            cell.kind = Kind::FaintMark;
            continue;
        }
        const Square square = grid.size.squareAt(index);
        const bool leadsToLowest = isKnightMove(square, entries.front().square);
        const bool isFirst = !hasFirst && (leadsToLowest || !isKnightMove(square, entries.back().square));
        cell = {.kind = Kind::Number, .value = isFirst ? entries.front().number - 1 : entries.back().number + 1};
        hasFirst = hasFirst || isFirst;
    }
}

bool isOnePiece(const std::vector<bool>& numbered, BoardSize size, Square from, std::size_t count)
{
    std::vector<bool> unseen = numbered;
    std::vector<Square> reached{from};
    unseen[size.indexOf(from)] = false;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Offset side : {Offset{0, 1}, Offset{0, -1}, Offset{1, 0}, Offset{-1, 0}}) {
            if (const Square square = reached[next] + side; size.contains(square) && unseen[size.indexOf(square)]) {
                unseen[size.indexOf(square)] = false;
                reached.push_back(square);
            }
        }
    }
    return reached.size() == count;
}

/// A path that stopped early leaves scattered squares, and has usually run into a dead end. A shaped board is in one
/// piece, and shows design: a closed tour, symmetry, or corners cut away.
bool looksShaped(const WrittenTour& tour)
{
    const BoardSize size = tour.board.size();
    std::vector<bool> numbered(size.area());
    for (const WrittenTour::Entry& entry : tour.entries)
        numbered[size.indexOf(entry.square)] = true;
    const Square first = tour.entries.front().square;
    const Square last = tour.entries.back().square;
    if (tour.entries.size() < 8 || !isOnePiece(numbered, size, first, tour.entries.size()))
        return false;
    const bool isSymmetric = std::equal(numbered.begin(), numbered.end(), numbered.rbegin());
    const bool couldGoOn = std::ranges::any_of(knightOffsets, [&](Offset offset) {
        return size.contains(last + offset) && !numbered[size.indexOf(last + offset)];
    });
    const std::array corners{0, size.columns - 1, size.area() - size.columns, size.area() - 1};
    const bool isCarved = std::ranges::count_if(corners, [&](int corner) { return !numbered[corner]; }) >= 3;
    return isSymmetric || (couldGoOn && (isKnightMove(last, first) || isCarved));
}

void addReadings(const CellGrid& grid, const WrittenTour& tour, std::vector<Reading>& readings)
{
    std::vector<Square> solid;
    std::vector<Square> gaps;
    bool meansUnvisited = false;
    bool meansHoles = false;
    for (int index = 0; index < grid.size.area(); ++index) {
        const Token& cell = grid.cells[index];
        if (cell.isNumber() && cell.value >= tour.firstNumber)
            continue;
        gaps.push_back(grid.size.squareAt(index));
        if (cell.kind == Kind::SolidMark)
            solid.push_back(gaps.back());
        meansHoles = meansHoles || (cell.kind == Kind::SolidMark && cell.value == '#');
        meansUnvisited = meansUnvisited || cell.kind == Kind::OpenMark;
    }
    const auto add = [&](Gaps meaning, const std::vector<Square>& holes) {
        readings.push_back({{Board(grid.size, holes), tour.firstNumber, tour.entries}, Reading::Layout::Grid, meaning});
    };
    if (gaps.empty()) {
        add(Gaps::None, {});
    } else if (gaps.size() == solid.size()) {
        add(Gaps::Holes, gaps);
        add(Gaps::Unvisited, {});
        if (!meansHoles && 3 * std::ssize(gaps) > grid.size.area() && !looksShaped(tour))
            std::swap(readings.back(), readings[readings.size() - 2]);
    } else {
        add(Gaps::Unvisited, solid);
        add(Gaps::Holes, gaps);
        if (solid.empty() && !meansUnvisited && looksShaped(tour))
            std::swap(readings.back(), readings[readings.size() - 2]);
    }
}

} // namespace

CellGrid CellGrid::keeping(std::span<const int> rows, std::span<const int> columns) const
{
    CellGrid part{{static_cast<int>(rows.size()), static_cast<int>(columns.size())}, {}};
    part.cells.reserve(part.size.area());
    for (const int row : rows) {
        for (const int column : columns)
            part.cells.push_back(at({row, column}));
    }
    return part;
}

std::vector<Reading> readingsOf(CellGrid grid)
{
    fillPlaceholders(grid);
    const WrittenTour fromZero{Board(grid.size), 0, entriesOf(grid, 0)};
    const auto zeros = std::ranges::count(fromZero.entries, 0, &WrittenTour::Entry::number);
    const WrittenTour fromOne{fromZero.board, 1, {fromZero.entries.begin() + zeros, fromZero.entries.end()}};
    if (fromZero.entries.empty() || fromZero.entries[fromZero.entries.size() / 2].number > grid.size.area() ||
        (fromOne.entries.empty() && zeros > 1))
        return {};

    // A zero is the first move, or an unvisited square. Where the rest is faulty too, the highest number tells which.
    const Evidence withoutZeros = weigh(fromOne);
    const bool isFlawless = withoutZeros.faults == 0 && withoutZeros.knightMoves + 1 == withoutZeros.entries;
    const bool zeroLeads =
        zeros == 1 && (fromOne.entries.empty() || isKnightMove(fromZero.entries[0].square, fromZero.entries[1].square));
    const bool endsAsFromZero = fromZero.entries.back().number == std::ssize(fromZero.entries) - 1;
    const bool zeroIsFirst = zeroLeads || (zeros > 0 && !isFlawless && endsAsFromZero);

    std::vector<Reading> readings;
    addReadings(grid, zeroIsFirst ? fromZero : fromOne, readings);
    if (zeros == 1 && !zeroIsFirst)
        addReadings(grid, fromZero, readings);
    return readings;
}

} // namespace kt
