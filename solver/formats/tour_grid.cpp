#include "solver/formats/tour_grid.h"

#include "solver/board/move.h"
#include "solver/formats/finding.h"

#include <algorithm>
#include <numeric>

namespace kt {
namespace {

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

/// A word like "start" or "end" in a cell is the first number if it leads to the lowest, and otherwise the last. A
/// single letter that does neither, or that comes again, is a gap.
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

/// Signs that the gaps are a designed shape. A path that stopped early leaves scattered gaps, and has usually reached a
/// dead end.
struct Outline {
    explicit Outline(const WrittenTour& tour)
    {
        const BoardSize size = tour.board.size();
        std::vector<bool> numbered(size.area());
        for (const WrittenTour::Entry& entry : tour.entries)
            numbered[size.indexOf(entry.square)] = true;
        const auto isNumbered = [&](Square square) { return size.contains(square) && numbered[size.indexOf(square)]; };
        const auto isKeptBy = [&](bool flipsRows, bool flipsColumns) {
            return std::ranges::all_of(tour.entries, [&](const WrittenTour::Entry& entry) {
                return isNumbered({flipsRows ? size.rows - 1 - entry.square.row : entry.square.row,
                                   flipsColumns ? size.columns - 1 - entry.square.column : entry.square.column});
            });
        };
        constexpr std::size_t minToShowDesign = 8;
        if (tour.entries.size() < minToShowDesign)
            return;
        const Square last = tour.entries.back().square;
        const std::array corners{0, size.columns - 1, size.area() - size.columns, size.area() - 1};
        // One or two gaps often lie on a mirror line by chance.
        const bool hasManyGaps = size.area() - std::ssize(tour.entries) > 3;
        isSymmetric = isKeptBy(true, true) || (hasManyGaps && (isKeptBy(true, false) || isKeptBy(false, true)));
        isWhole = isOnePiece(numbered, size, last, tour.entries.size());
        isClosed = isKnightMove(last, tour.entries.front().square);
        isCarved = std::ranges::count_if(corners, [&](int corner) { return !numbered[corner]; }) >= 3;
        couldGoOn = std::ranges::any_of(
            knightOffsets, [&](Offset offset) { return size.contains(last + offset) && !isNumbered(last + offset); });
        int stretches = 0;
        for (const WrittenTour::Entry& entry : tour.entries)
            stretches += isNumbered(entry.square - Offset{0, 1}) ? 0 : 1;
        isRagged = stretches == size.rows;
        const auto [top, bottom] =
            std::ranges::minmax(tour.entries, {}, [](const auto& entry) { return entry.square.row; });
        const auto [left, right] =
            std::ranges::minmax(tour.entries, {}, [](const auto& entry) { return entry.square.column; });
        hasEmptyEdge =
            BoardSize{bottom.square.row - top.square.row + 1, right.square.column - left.square.column + 1} != size;
    }

    /// Warnsdorff's rule can leave symmetric gaps too, but only by getting stuck.
    bool looksShaped() const
    {
        return (isSymmetric && (isWhole || couldGoOn)) || (isWhole && couldGoOn && (isClosed || isCarved));
    }

    bool isSymmetric = false;
    /// In one piece.
    bool isWhole = false;
    bool isClosed = false;
    bool isCarved = false;
    /// All its gaps are at the ends of rows.
    bool isRagged = false;
    bool hasEmptyEdge = false;
    bool couldGoOn = false;
};

/// A program fills its board with 0 or -1 before it starts.
bool isInitialValue(const Token& sign)
{
    return sign.isNumber() || sign.value == -1;
}

/// The more a mark suggests "not yet visited", the more evidence of design is needed to read it as a hole.
bool meansHoles(const Token& sign, const WrittenTour& tour)
{
    // Where numbers are missing, the gaps are their squares, as in a puzzle.
    if (const int length = tour.entries.back().number + 1 - tour.firstNumber;
        sign.value != '#' && length > std::ssize(tour.entries) && length <= tour.board.size().area())
        return false;
    const Outline outline(tour);
    switch (sign.kind) {
    case Token::Kind::SolidMark:
    case Token::Kind::Symbol:
        return sign.value == '#' || 3 * std::ssize(tour.entries) >= 2 * tour.board.size().area() ||
               outline.looksShaped();
    case Token::Kind::Blank:
        return outline.looksShaped() || (outline.isWhole && (outline.isClosed || outline.isCarved || outline.isRagged));
    case Token::Kind::OpenMark: return outline.isSymmetric && outline.isClosed;
    default:
        // A program that skips an edge, or misses a move, can leave a tidy shape among its initial values too.
        return outline.looksShaped() &&
               (!isInitialValue(sign) || (!outline.hasEmptyEdge && (outline.isSymmetric || outline.isClosed)));
    }
}

void addReadings(const CellGrid& grid, const WrittenTour& tour, std::vector<Reading>& readings)
{
    std::vector<Square> solid;
    std::vector<Square> gaps;
    std::optional<Token> sign;
    for (int index = 0; index < grid.size.area(); ++index) {
        const Token& cell = grid.cells[index];
        if (cell.isNumber() && cell.value >= tour.firstNumber)
            continue;
        gaps.push_back(grid.size.squareAt(index));
        if (cell.kind == Token::Kind::SolidMark || cell.kind == Token::Kind::Symbol)
            solid.push_back(gaps.back());
        if (!sign || sign->kind == Token::Kind::Blank)
            sign = cell;
    }
    const auto add = [&](Gaps meaning, const std::vector<Square>& holes) {
        readings.push_back({{Board(grid.size, holes), tour.firstNumber, tour.entries}, Reading::Layout::Grid, meaning});
    };
    if (gaps.empty()) {
        add(Gaps::None, {});
        return;
    }
    // With two kinds of sign, the solid one is for holes and the other for unvisited squares.
    const bool isMixed = !solid.empty() && solid.size() < gaps.size();
    add(Gaps::Unvisited, isMixed ? solid : std::vector<Square>());
    // A path that is stuck among such squares is reported as stuck.
    if (!isMixed && isInitialValue(*sign) && judge(readings.back().tour).isStuck)
        return;
    add(Gaps::Holes, gaps);
    const auto both = std::span(readings).last(2);
    const bool areHoles = !isMixed && meansHoles(*sign, tour);
    if (areHoles)
        std::swap(both[0], both[1]);
    const bool isPlain =
        isMixed || sign->value == '#' || (!areHoles && 3 * std::ssize(tour.entries) < grid.size.area());
    both[0].gapsAreUncertain = both[1].gapsAreUncertain = !isPlain;
}

} // namespace

std::vector<Reading> readingsOf(const CellGrid& grid)
{
    if (std::ranges::count(grid.cells, Token::Kind::Placeholder, &Token::kind) > 0)
        return readingsOf(withPlaceholdersFilled(grid));
    const WrittenTour fromZero{Board(grid.size), 0, entriesOf(grid, 0)};
    const auto zeros = std::ranges::count(fromZero.entries, 0, &WrittenTour::Entry::number);
    const WrittenTour fromOne{fromZero.board, 1, {fromZero.entries.begin() + zeros, fromZero.entries.end()}};
    if (fromZero.entries.empty() || (fromOne.entries.empty() && zeros > 1))
        return {};
    // A program that never counts back may run far past the area, but even its numbers begin at the start.
    if (fromZero.entries[fromZero.entries.size() / 2].number > grid.size.area() && fromZero.entries.front().number > 1)
        return {};

    // A zero is the first move, or an unvisited square. Where the rest is faulty too, the highest number tells which.
    const bool zeroLeads =
        std::any_of(fromZero.entries.begin(), fromZero.entries.begin() + zeros, [&](const auto& zero) {
            return fromOne.entries.empty() || isKnightMove(zero.square, fromOne.entries.front().square);
        });
    const bool endsAsFromZero =
        fromZero.entries.back().number == std::ssize(fromZero.entries) - 1 && !weigh(fromOne).isFlawless();
    const bool zeroIsFirst = zeros == 1 ? zeroLeads || endsAsFromZero : zeros == 2 && zeroLeads && endsAsFromZero;

    std::vector<Reading> readings;
    addReadings(grid, zeroIsFirst ? fromZero : fromOne, readings);
    if (zeros == 1 && !zeroIsFirst)
        addReadings(grid, fromZero, readings);
    return readings;
}

} // namespace kt
