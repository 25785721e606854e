#include "solver/formats/list_finder.h"

#include "solver/board/move.h"
#include "solver/formats/grid_finder.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace kt {
namespace {

using Layout = Reading::Layout;

/// The squares that one line of text lists. For a name like e4, `row` holds the 4 until the board's height is known.
struct ListLine {
    std::vector<Square> squares;
    TokenSpan tokens;
    bool afterEmptyLine = false;
    int wordHash = 0;
};

/// Removes harmless repeats: "a1-b3 b3-c5" names each inner square twice, and a closed tour may repeat its start.
void dropRestatements(std::vector<Square>& squares)
{
    std::size_t restated = 0;
    for (std::size_t index = 2; index < squares.size(); index += 2)
        restated += squares[index] == squares[index - 1] ? 1 : 0;
    if (restated > 0 && 4 * restated + 2 >= squares.size())
        squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    if (squares.size() > 4 && squares.back() == squares.front() &&
        isKnightMove(squares[squares.size() - 2], squares.back()))
        squares.pop_back();
}

/// Splits a list that holds several tours in a row. A new tour begins at an already visited square, if the previous
/// tour has filled its board, or if the list jumps back to the start without a knight's move.
std::vector<std::vector<Square>> splitIntoTours(const std::vector<Square>& squares)
{
    constexpr std::ptrdiff_t shortest = 6;
    std::vector<std::vector<Square>> tours(1);
    std::unordered_set<int> visited;
    Square lowest = squares.front();
    Square highest = lowest;
    for (auto next = squares.begin(); next != squares.end(); ++next) {
        const std::vector<Square>& tour = tours.back();
        const int key = next->row * 5 * BoardSize::maxSide + next->column;
        if (visited.contains(key) && std::ssize(tour) >= shortest && squares.end() - next >= shortest) {
            const bool isFull = std::ssize(visited) ==
                                BoardSize{highest.row - lowest.row + 1, highest.column - lowest.column + 1}.area();
            const bool isStart = *next == tour.front();
            if (isStart && isKnightMove(tour.back(), *next) && !isKnightMove(*next, next[1]))
                continue; // This repeat of the start only closes the tour.
            if (isFull || (isStart && !isKnightMove(tour.back(), *next))) {
                tours.emplace_back();
                visited.clear();
                lowest = highest = *next;
            }
        }
        visited.insert(key);
        tours.back().push_back(*next);
        lowest = {std::min(lowest.row, next->row), std::min(lowest.column, next->column)};
        highest = {std::max(highest.row, next->row), std::max(highest.column, next->column)};
    }
    return tours;
}

std::optional<Reading> listReadingOf(std::vector<Square> squares, Layout layout, FindingCollector& findings)
{
    const auto hasZero = [](Square square) { return square.row <= 0 || square.column <= 0; };
    const int origin = layout == Layout::Pairs && std::ranges::any_of(squares, hasZero) ? 0 : 1;
    BoardSize bounds{1, 1};
    for (Square& square : squares) {
        square = square - Offset{origin, origin};
        bounds = {std::max(bounds.rows, square.row + 1), std::max(bounds.columns, square.column + 1)};
    }
    const auto holds = [](BoardSize outer, BoardSize inner) {
        return inner.rows <= outer.rows && inner.columns <= outer.columns;
    };
    constexpr BoardSize chessboard{8, 8};
    const bool isSparse = holds(chessboard, bounds) && 4 * std::ssize(squares) < 3 * bounds.area();
    const BoardSize size = findings.wantedSize.value_or(isSparse ? chessboard : bounds);
    if (!isReadableSize(size.rows, size.columns)) {
        // Unrelated numbers can imply a huge board too, so report the size only if the list begins with knight's moves.
        if (squares.size() > 2 && isKnightMove(squares[0], squares[1]) && isKnightMove(squares[1], squares[2]))
            findings.noteTooLarge();
        return std::nullopt;
    }

    const bool isColumnFirst = layout == Layout::Pairs && !holds(size, bounds) && holds(size, transposed(bounds));
    Reading reading{
        .tour = {Board(size)}, .layout = layout, .origin = origin, .isSizeAssumed = std::ssize(squares) < size.area()};
    for (MoveNumber number = 0; Square square : squares) {
        if (layout == Layout::ChessNames)
            square.row = size.rows - 1 - square.row;
        reading.tour.entries.push_back({++number, isColumnFirst ? transposed(square) : square});
    }
    return reading;
}

void offerList(std::span<const ListLine> lines, Layout layout, FindingCollector& findings)
{
    std::vector<Square> squares;
    for (const ListLine& line : lines)
        squares.insert(squares.end(), line.squares.begin(), line.squares.end());
    dropRestatements(squares);
    auto whole = listReadingOf(squares, layout, findings);
    const Evidence evidence = whole ? evidenceOf(whole->tour) : Evidence();
    // Any numbers can be grouped in pairs, so only knight's moves can show that these were meant as coordinates.
    if (!whole || (layout != Layout::ChessNames && !evidence.isMostlyMoves()))
        return;
    findings.add({extentOf(lines), {{std::move(*whole)}}});
    if (evidence.faults == 0)
        return;
    Finding several{extentOf(lines)};
    for (std::vector<Square>& tour : splitIntoTours(squares)) {
        dropRestatements(tour);
        if (auto reading = listReadingOf(tour, layout, findings))
            several.boards.push_back({std::move(*reading)});
    }
    findings.add(std::move(several));
}

/// Tries the lines as one list. Also tries parts of them, since a heading or a footnote may name squares too, and the
/// lines may hold several lists.
void offerLines(std::span<const ListLine> lines, Layout layout, FindingCollector& findings)
{
    if (lines.empty())
        return;
    offerList(lines, layout, findings);
    const auto offerPart = [&](std::span<const ListLine> part) {
        if (part.size() < lines.size() && (part.size() > 1 || part.front().squares.size() > 2))
            offerList(part, layout, findings);
    };
    forEachRun(
        lines, [](const ListLine&, const ListLine& next) { return !next.afterEmptyLine; }, offerPart);
    const auto inner = trimmedTo(lines, [&](const ListLine& line) {
        return line.squares.size() > 2 || line.wordHash == lines[lines.size() / 2].wordHash;
    });
    for (const auto part : {inner, std::span(inner.begin(), lines.end()), std::span(lines.begin(), inner.end())})
        offerPart(part);
    if (lines.front().squares.size() > 8) {
        for (const ListLine& line : lines)
            offerPart({&line, 1});
    }
}

/// Clamps a coordinate to a range that is wider than any board, but safe to subtract and square without overflow.
int bounded(int coordinate)
{
    return std::clamp(coordinate, -2 * BoardSize::maxSide, 2 * BoardSize::maxSide);
}

/// How a text spells a square: "Ne4" or "e4".
enum class Spelling : std::uint8_t { AfterPiece, Plain };

std::vector<Square> namesIn(TokenSpan tokens, Spelling spelling)
{
    std::vector<Square> squares;
    const Token nothing;
    const Token* previous = &nothing;
    for (const Token& token : tokens) {
        // The "x8" in a size such as "8x8" is not the name of a square.
        const bool endsSize =
            previous->isNumber() && previous->column + previous->width == token.column && token.file == 'x' - 'a';
        const int file = spelling == Spelling::Plain ? token.file : token.fileAfterPiece;
        if (token.kind == Token::Kind::Name && !endsSize && file >= 0)
            squares.push_back({bounded(token.value), file + 1});
        previous = &token;
    }
    return squares;
}

/// Returns the squares that a line lists. In "From a1: a1 b3 c5 ...", only those after the colon belong to the list.
std::vector<Square> listIn(const TokenLine& line, Spelling spelling)
{
    std::vector<Square> all = namesIn(line.tokens, spelling);
    if (all.size() < 8)
        return all;
    std::vector<Square> longest;
    forEachRun(
        line.tokens, [](const Token&, const Token& next) { return next.kind != Token::Kind::Colon; },
        [&](TokenSpan part) {
            if (auto squares = namesIn(part, spelling); squares.size() > longest.size())
                longest = std::move(squares);
        });
    return longest.size() + 2 >= all.size() ? longest : all;
}

std::vector<int> numbersIn(const Row& row)
{
    std::vector<int> numbers;
    for (const Token& cell : row.cells) {
        if (cell.isNumber() || (cell.kind == Token::Kind::FaintMark && cell.value < 0))
            numbers.push_back(cell.value);
    }
    return numbers;
}

/// Reads the rows as coordinate pairs. In a row of three numbers, the one at `counter` is a move number and is skipped.
std::vector<ListLine> pairsIn(RowGroup rows, int counter)
{
    std::vector<ListLine> lines;
    for (const Row& row : rows) {
        std::vector<int> numbers = numbersIn(row);
        if (numbers.size() == 3)
            numbers.erase(numbers.begin() + counter);
        ListLine line{{}, row.tokens, row.afterEmptyLine, row.wordHash};
        for (std::size_t index = 1; index < numbers.size(); index += 2)
            line.squares.push_back({bounded(numbers[index - 1]), bounded(numbers[index])});
        if (!line.squares.empty())
            lines.push_back(std::move(line));
    }
    return lines;
}

void offerIndices(RowGroup rows, FindingCollector& findings)
{
    std::vector<int> indices;
    for (const Row& row : rows)
        std::ranges::copy(numbersIn(row), std::back_inserter(indices));
    if (indices.size() < 12)
        return;
    const int origin = std::ranges::min(indices) <= 0 ? 0 : 1;
    for (int& index : indices)
        index = std::clamp(index - origin, -1, static_cast<int>(indices.size()));
    const auto size = shapeFor(indices, findings);
    if (!size)
        return;
    Reading reading{.tour = {Board(*size)}, .layout = Reading::Layout::SquareIndices, .origin = origin};
    for (MoveNumber number = 0; const int index : indices)
        reading.tour.entries.push_back({++number, size->squareAt(index)});
    findings.addIfMostlyLegal({extentOf(rows), {{std::move(reading)}}});
}

} // namespace

void findNames(const TokenText& text, FindingCollector& findings)
{
    const bool mayNamePiece = std::ranges::any_of(text.tokens, [](const Token& token) {
        return token.kind == Token::Kind::Name && token.file != token.fileAfterPiece;
    });
    // In "Na1" the N usually means the knight, but on a very wide board it is part of the column's name. Both meanings
    // can give the same moves. The knight is tried first, so that it is chosen in that case.
    for (const Spelling spelling : {Spelling::AfterPiece, Spelling::Plain}) {
        if (spelling == Spelling::AfterPiece && !mayNamePiece)
            continue;
        std::vector<ListLine> lines;
        for (const TokenLine& line : text.lines) {
            if (auto squares = listIn(line, spelling); !squares.empty())
                lines.push_back({std::move(squares), line.tokens, line.afterEmptyLine, wordHashOf(line.tokens)});
            else if (!isEmpty(line.tokens))
                offerLines(std::exchange(lines, {}), Layout::ChessNames, findings);
        }
        offerLines(lines, Layout::ChessNames, findings);
    }
}

void findNumberLists(RowGroup rows, FindingCollector& findings)
{
    offerLines(pairsIn(rows, 0), Layout::Pairs, findings);
    if (numbersIn(rows[rows.size() / 2]).size() == 3)
        offerLines(pairsIn(rows, 2), Layout::Pairs, findings);
    // Also try each run of lines with two cells by itself, since a grid or another list may follow it directly.
    forEachRun(
        rows, [](const Row& one, const Row& next) { return one.cells.size() == next.cells.size(); },
        [&](RowGroup even) {
            if (even.size() < rows.size() && even.size() >= 6 && even.front().cells.size() == 2)
                offerLines(pairsIn(even, 0), Layout::Pairs, findings);
        });
    offerIndices(rows, findings);
    for (const Row& row : rows.size() > 1 ? rows : RowGroup())
        offerIndices({&row, 1}, findings);
}

} // namespace kt
