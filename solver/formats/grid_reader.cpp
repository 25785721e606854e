#include "solver/formats/grid_reader.h"

#include <algorithm>
#include <regex>
#include <set>

namespace kt {
namespace {

/// Returns the number of coordinate labels in a row or column, or 0. Labels are letters, or consecutive numbers whose
/// lowest is 0 or 1. Move numbers are never consecutive along a line, since a knight always changes both row and
/// column. Up to two other cells, such as the table's corners, may stand among the numbers.
std::ptrdiff_t labelsIn(TokenSpan cells)
{
    const std::vector<Token> numbers = cellsOf(cells, &Token::isNumber);
    const auto letters = std::ranges::count(cells, Token::Kind::Placeholder, &Token::kind);
    if (numbers.size() < 3)
        return numbers.empty() && cells.size() > 2 && 2 * letters > std::ssize(cells) ? letters : 0;
    const int step = numbers.back().value > numbers.front().value ? 1 : -1;
    const auto skips = [step](int one, int next) { return next != one + step; };
    const bool counts = std::min(numbers.front().value, numbers.back().value) <= 1 &&
                        std::ranges::adjacent_find(numbers, skips, &Token::value) == numbers.end();
    return counts && filledCount(cells) <= std::ssize(numbers) + 2 ? std::ssize(numbers) : 0;
}

/// Says whether the first `count` rows give a size, such as "5 6", "5x6" or "5", that matches the rows that follow.
bool startsWithSize(RowGroup rows, std::size_t count, const PlainText& text)
{
    static const std::regex size(R"((\d{1,5})(?:[\s,xX*]+(\d{1,5}))?)");
    const TokenSpan glyphs = trimmedTo(extentOf(rows.first(count)), &Token::isGlyph);
    if (glyphs.empty() || glyphs.back().value - glyphs.front().value > 16)
        return false;
    std::string words;
    std::transform(&text[glyphs.front().value], &text[glyphs.back().value + glyphs.back().width],
                   std::back_inserter(words), toAscii);
    const std::string height = std::to_string(rows.size() - count);
    std::smatch sides;
    return std::regex_match(words, sides, size) && (sides[1] == height || sides[2] == height);
}

/// Removes the titles above and below a drawing. A drawing is not split into words, so a title is recognised in another
/// way: it consists mostly of symbols that the middle row lacks, or it gives the size.
RowGroup withoutCaptions(RowGroup rows, const PlainText& text)
{
    std::set<std::u32string_view> commonSymbols{U""};
    for (const Token& cell : rows[rows.size() / 2].cells)
        commonSymbols.insert(cell.symbolIn(text));
    const RowGroup drawn = trimmedTo(rows, [&](const Row& row) {
        const auto isUnusual = [&](const Token& cell) { return !commonSymbols.contains(cell.symbolIn(text)); };
        std::set<char32_t> strange;
        for (const Token& cell : row.cells) {
            if (isUnusual(cell))
                strange.insert(cell.symbolIn(text).begin(), cell.symbolIn(text).end());
        }
        const auto filled = filledCount(row.cells);
        return filled > 0 && (strange.size() <= 3 || 2 * std::ranges::count_if(row.cells, isUnusual) <= filled);
    });
    rows = drawn.size() >= 3 ? drawn : rows;
    // The height and the width may be on separate lines.
    if (rows.size() > 4 && startsWithSize(rows, 2, text))
        return rows.subspan(2);
    return rows.size() > 2 && startsWithSize(rows, 1, text) ? rows.subspan(1) : rows;
}

/// Returns the first row whose length disagrees with an earlier row's, or null. Trailing separators are ignored.
const Row* unevenRowIn(RowGroup rows)
{
    std::size_t shortest = SIZE_MAX;
    std::size_t longest = 0;
    for (const Row& row : rows) {
        shortest = std::min(shortest, row.cells.size());
        longest = std::max(longest, withoutTrailingBlanks(row.cells).size());
        if (shortest < longest)
            return &row;
    }
    return nullptr;
}

std::variant<CellGrid, ReadError> gridInside(RowGroup rows, ShortRows shortRows)
{
    const Row* uneven = unevenRowIn(rows);
    if (uneven && shortRows == ShortRows::Refuse)
        return ReadError{ReadError::Kind::UnevenRow, uneven->line};
    // If no separators mark the empty cells, only a cell's position in its line shows which column it is in.
    const auto blanksIn = [](const Row& row) { return std::ranges::count_if(row.tokens, &Token::isBlank); };
    if (shortRows == ShortRows::Pad && std::ranges::adjacent_find(rows, std::not_equal_to(), blanksIn) == rows.end())
        return gridOf(rows, Alignment::FixedPitch);
    auto result = gridOf(rows, Alignment::Left);
    if (auto* grid = std::get_if<CellGrid>(&result)) {
        grid->eraseColumns(isLabelColumn);
        // If all other cells are filled, an empty row or column is only spacing or a trailing separator.
        CellGrid filled = grid->hasBlanks() ? grid->withoutEmptyRowsAndColumns() : CellGrid{{0, 0}, {}};
        if (std::min(filled.size.rows, filled.size.columns) >= 3 && !filled.hasBlanks())
            *grid = std::move(filled);
    }
    return result;
}

/// Says whether a line could be a row: it has no brackets, enough items, and most of the items could be squares.
bool looksLikeRow(const TokenLine& line, const Row& typicalRow)
{
    const auto countOf = [&](auto isCounted) { return std::ranges::count_if(line.tokens, isCounted); };
    const auto items = countOf(&Token::isCell) + countOf(&Token::isProse) + (line.endsWithSeparator ? 1 : 0);
    const bool isAsWide =
        countOf(&Token::isProse) > 0 ? items == std::ssize(typicalRow.cells) : items >= std::ssize(typicalRow.cells);
    return isAsWide && std::ranges::count(line.tokens, Token::Kind::Open, &Token::kind) == 0 &&
           filledCount(line.tokens) + countOf(&Token::isProse) > 2 * countOf(&Token::isLettered);
}

} // namespace

RowGroup withoutTitles(RowGroup rows)
{
    const Row& typicalRow = *std::ranges::max_element(rows, {}, [](const Row& row) {
        return std::tuple(row.cells.size() > 2, wordHashOf(row.tokens) == 0, row.cells.size());
    });
    return trimmedTo(rows, [&, wordHash = wordHashOf(typicalRow.tokens)](const Row& row) {
        if (wordHashOf(row.tokens) != wordHash)
            return row.wordHash == typicalRow.wordHash && filledCount(row.cells) > 2;
        return row.cells.size() >= std::min<std::size_t>(3, typicalRow.cells.size());
    });
}

RowGroup withoutLabelRows(RowGroup rows)
{
    if (rows.size() > 2 && labelsIn(rows.front().cells) > 0)
        rows = rows.subspan(1);
    if (rows.size() > 2 && labelsIn(rows.back().cells) > 0)
        rows = rows.first(rows.size() - 1);
    return rows;
}

bool isLabelColumn(TokenSpan cells)
{
    const auto labels = std::max(labelsIn(cells), std::ranges::count(cells, Token::Kind::Symbol, &Token::kind));
    return labels > 2 && labels == filledCount(cells);
}

std::variant<CellGrid, ReadError> readGrid(RowGroup rows, ShortRows shortRows)
{
    const RowGroup inner = withoutLabelRows(rows);
    auto result = gridInside(inner, shortRows);
    // Real column labels are as many as the columns. If the removed rows fail that test, read them as part of the grid.
    const auto* grid = std::get_if<CellGrid>(&result);
    const auto labels = std::max(labelsIn(rows.front().cells), labelsIn(rows.back().cells));
    if (grid && inner.size() < rows.size() && labels != grid->size.columns)
        return gridInside(rows, shortRows);
    return result;
}

std::variant<CellGrid, ReadError> readSingleGrid(const PlainText& plain, Vocabulary vocabulary, ShortRows shortRows)
{
    const auto text = tokenise(plain, vocabulary);
    if (!text)
        return ReadError{ReadError::Kind::TooManySquares};
    // The biggest grid wins. Shorter sides are compared first, since [[1, 2], [3, 4]] can also be read as one long row.
    const auto sizeOf = [](RowGroup rows) {
        return std::pair(std::min(rows.size(), rows[rows.size() / 2].cells.size()), rows.size());
    };
    std::vector<Row> best;
    forEachRowGroup(*text, [&](RowGroup rows) {
        rows = vocabulary == Vocabulary::Numbers ? withoutTitles(rows) : withoutCaptions(rows, plain);
        // A few bracketed rows in a much longer line are only a fragment of that line, and are not the grid.
        const bool isFragment =
            rows.front().line == rows.back().line && 4 * rows.size() * rows.back().cells.size() < text->tokens.size();
        if (!isFragment && (best.empty() || sizeOf(rows) >= sizeOf(best)))
            best.assign(rows.begin(), rows.end());
    });
    if (best.empty())
        return ReadError{ReadError::Kind::NoGrid};
    // Refuse a grid that has an invalid byte (U+FFFD). It may have been a cell or a separator, and nothing shows which.
    int lineNumber = 1;
    for (const char32_t character : plain) {
        lineNumber += character == '\n' ? 1 : 0;
        if (character == U'\uFFFD' && lineNumber >= best.front().line && lineNumber <= best.back().line)
            return ReadError{ReadError::Kind::InvalidByte, lineNumber};
    }
    for (const TokenLine& line : text->lines) {
        const bool isStray = line.number < best.front().line || line.number > best.back().line ||
                             std::ranges::any_of(line.tokens, &Token::isProse);
        if (isStray && vocabulary == Vocabulary::Numbers && looksLikeRow(line, best[best.size() / 2]))
            return ReadError{ReadError::Kind::UnknownClue, line.number};
    }
    return readGrid(best, shortRows);
}

} // namespace kt
