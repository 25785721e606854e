#include "solver/formats/tour_grid.h"

#include "solver/board/move.h"
#include "solver/formats/finding.h"

#include <algorithm>
#include <numeric>

namespace kt {
namespace {

using Gaps = Reading::Gaps;

/// Returns the grid's numbers in rising order, by a counting sort, which takes linear time. Numbers above the board's
/// area are faults anyway, so they come last and are not sorted.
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

/// Replaces words such as "start" or "end" by move numbers. Such a cell is the first move if it is a knight's move from
/// the lowest number, and otherwise the last. A letter that is repeated, or fits neither end, gets no number.
CellGrid withPlaceholdersFilled(CellGrid grid)
{
    std::vector<Token*> holders;
    for (Token& cell : grid.cells) {
        if (cell.kind == Token::Kind::Placeholder)
            holders.push_back(&cell);
    }
    const bool mayBeEnds = holders.size() == 1 || (holders.size() == 2 && holders[0]->value != holders[1]->value);
    const auto entries = mayBeEnds ? entriesOf(grid, 1) : std::vector<WrittenTour::Entry>();
    bool hasFirst = entries.empty() || entries.front().number == 1;
    for (Token* cell : holders) {
        const Square square = grid.size.squareAt(static_cast<int>(cell - grid.cells.data()));
        const bool followsHighest = !entries.empty() && isKnightMove(square, entries.back().square);
        const bool isFirst = !hasFirst && (isKnightMove(square, entries.front().square) || !followsHighest);
        if (isFirst || followsHighest || (!entries.empty() && cell->width > 1))
            *cell = {.kind = Token::Kind::Number,
                     .value = isFirst ? entries.front().number - 1 : entries.back().number + 1};
        else
            cell->kind = Token::Kind::Symbol;
        hasFirst = hasFirst || isFirst;
    }
    return grid;
}

/// Says whether a cell holds 0 or -1, the values with which programs fill their board before they start.
bool isInitialValue(const Token& cell)
{
    return cell.kind == Token::Kind::Number ? cell.value == 0 : cell.kind == Token::Kind::FaintMark && cell.value == -1;
}

/// Says whether the squares with no number (`gaps`) look like deliberate holes, rather than unvisited squares.
bool isClearShape(const CellGrid& grid, const WrittenTour& tour, const std::vector<Square>& gaps)
{
    constexpr std::size_t shortestTour = 8;
    if (tour.entries.size() < shortestTour || isInitialValue(grid.at(gaps.front())))
        return false;
    const BoardSize size = grid.size;
    const auto isGap = [&](Square square) { return std::ranges::binary_search(gaps, square); };
    const auto isRotatedGap = [&](Square gap) {
        return isGap({size.rows - 1 - gap.row, size.columns - 1 - gap.column});
    };
    const Token& mark = grid.at(gaps.front());
    // Programs mark an unvisited square only with a dot, a dash or an underscore, so any other mark suggests holes. So
    // does a pattern that looks the same after a half turn, or that includes three corners.
    const std::array corners{Square{0, 0}, Square{0, size.columns - 1}, Square{size.rows - 1, 0},
                             Square{size.rows - 1, size.columns - 1}};
    return (mark.kind != Token::Kind::FaintMark && mark.kind != Token::Kind::UnderscoreMark) ||
           std::ranges::all_of(gaps, isRotatedGap) ||
           (std::ranges::count_if(corners, isGap) >= 3 && 4 * std::ssize(tour.entries) >= size.area());
}

/// Adds two interpretations of the squares with no number: first as unvisited, and then as holes. A # is always a hole.
void addReadings(const CellGrid& grid, const WrittenTour& tour, std::vector<Reading>& readings)
{
    std::vector<Square> holes;
    std::vector<Square> gaps;
    for (int index = 0; index < grid.size.area(); ++index) {
        if (const Token& cell = grid.cells[index]; !cell.isNumber() || cell.value < tour.firstNumber)
            (cell.kind == Token::Kind::SolidMark && cell.value == '#' ? holes : gaps)
                .push_back(grid.size.squareAt(index));
    }
    Reading reading{.tour = {Board(grid.size, holes), tour.firstNumber, tour.entries},
                    .gaps = gaps.empty() ? Gaps::None : Gaps::Unvisited,
                    .isSizeAssumed = grid.hasBlanks() && grid.hasEmptyEdge()};
    readings.push_back(reading);
    if (gaps.empty() || tour.entries.empty())
        return;
    reading.tour.board = reading.tour.board.withBlocked(gaps);
    reading.gaps = Gaps::Holes;
    reading.isAlsoLikely = isClearShape(grid, tour, gaps);
    readings.push_back(std::move(reading));
}

} // namespace

std::vector<Reading> readingsOf(const CellGrid& grid)
{
    if (std::ranges::count(grid.cells, Token::Kind::Placeholder, &Token::kind) > 0)
        return readingsOf(withPlaceholdersFilled(grid));
    const WrittenTour fromZero{Board(grid.size), 0, entriesOf(grid, 0)};
    const auto zeros = std::ranges::count(fromZero.entries, 0, &WrittenTour::Entry::number);
    const WrittenTour fromOne{fromZero.board, 1, {fromZero.entries.begin() + zeros, fromZero.entries.end()}};
    std::vector<Reading> readings;
    if (fromOne.entries.empty() && zeros != 1) {
        // Accept a grid with no moves if it holds only 0, -1 or _. A search that finds no tour leaves such a grid.
        if (std::ranges::all_of(grid.cells, [](const Token& cell) {
                return isInitialValue(cell) || cell.kind == Token::Kind::UnderscoreMark;
            }))
            addReadings(grid, fromOne, readings);
        return readings;
    }
    // Reject numbers that are mostly too large, unless they begin at 0 or 1. A program that never decreases its counter
    // can print numbers far above the area.
    if (fromZero.entries[fromZero.entries.size() / 2].number > grid.size.area() && fromZero.entries.front().number > 1)
        return {};

    // A 0 is the first move or an unvisited square. It is taken as the first move if it is a knight's move from the
    // next number, or if the highest number fits counting from 0. With two zeros, both must be true.
    const bool zeroLeads =
        std::any_of(fromZero.entries.begin(), fromZero.entries.begin() + zeros, [&](const auto& zero) {
            return fromOne.entries.empty() || isKnightMove(zero.square, fromOne.entries.front().square);
        });
    const bool endsAsFromZero =
        fromZero.entries.back().number == std::ssize(fromZero.entries) - 1 && !evidenceOf(fromOne).isFlawless();
    const bool zeroIsFirst = zeros == 1 ? zeroLeads || endsAsFromZero : zeros == 2 && zeroLeads && endsAsFromZero;
    addReadings(grid, zeroIsFirst ? fromZero : fromOne, readings);

    // A single 0 in an otherwise full grid may be the first move or an unvisited square, so add the other meaning too.
    if (zeros == 1 && readings.size() == (zeroIsFirst ? 1U : 2U) && !fromOne.entries.empty()) {
        addReadings(grid, zeroIsFirst ? fromOne : fromZero, readings);
        readings[1].isAlsoLikely = zeroIsFirst;
    }
    return readings;
}

} // namespace kt
