#include "solver/formats/rows.h"

#include <algorithm>

namespace kt {
namespace {

/// Passes the rows that have cells to `visit`, and then clears `rows` for the next group.
void finishGroup(std::vector<Row>& rows, const RowGroupVisitor& visit)
{
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
    if (!rows.empty())
        visit(rows);
    rows.clear();
}

Row rowOf(const TokenLine& line, std::vector<Token> cells, int wordHash)
{
    if (line.endsWithSeparator && !cells.empty())
        cells.emplace_back();
    return {std::move(cells), line.tokens, line.number, line.afterEmptyLine, wordHash};
}

/// Returns a line without its label (such as "Row 3:") and any remark. The result is empty if the line is a sentence.
TokenSpan withoutProse(TokenSpan tokens)
{
    const auto colon = std::ranges::find(tokens, Token::Kind::Colon, &Token::kind);
    if (std::ranges::count(tokens, Token::Kind::Colon, &Token::kind) == 1 &&
        std::count_if(tokens.begin(), colon, std::mem_fn(&Token::isNumber)) <= 1)
        tokens = {colon + 1, tokens.end()};
    const auto numbersIn = [](TokenSpan part) { return std::ranges::count_if(part, &Token::isNumber); };
    TokenSpan fullest;
    std::ptrdiff_t maximum = -1;
    forEachRun(
        tokens, [](const Token& one, const Token& next) { return !one.isProse() && !next.isProse(); },
        [&](TokenSpan part) {
            if (numbersIn(part) >= maximum && !part.front().isProse()) {
                maximum = numbersIn(part);
                fullest = part;
            }
        });
    const bool endsLine = !fullest.empty() && &fullest.back() == &tokens.back() && maximum == numbersIn(tokens);
    return endsLine || maximum >= 3 ? fullest : TokenSpan();
}

bool isLetters(TokenSpan cells)
{
    return std::ranges::count(cells, Token::Kind::Placeholder, &Token::kind) > 1 &&
           std::ranges::none_of(cells, &Token::isNumber);
}

void visitLines(const TokenText& text, const RowGroupVisitor& visit)
{
    std::vector<Row> rows;
    for (const TokenLine& line : text.lines) {
        std::vector<Token> cells = cellsOf(withoutProse(line.tokens));
        const int wordHash = wordHashOf(line.tokens);
        if (isLetters(cells) || (wordHash != 0 && std::ranges::none_of(cells, &Token::isNumber)))
            finishGroup(rows, visit);
        else
            rows.push_back(rowOf(line, std::move(cells), wordHash));
    }
    finishGroup(rows, visit);
}

/// Makes rows from the numbers in lines that repeat the same words, such as "Move 3 goes to row 1, column 4".
void visitSentences(const TokenText& text, const RowGroupVisitor& visit)
{
    std::vector<Row> rows;
    constexpr std::size_t minLines = 4;
    forEachRun(
        std::span(text.lines),
        [](const TokenLine& one, const TokenLine& next) { return wordHashOf(one.tokens) == wordHashOf(next.tokens); },
        [&](std::span<const TokenLine> alike) {
            if (alike.size() < minLines || wordHashOf(alike.front().tokens) == 0)
                return;
            for (const TokenLine& line : alike)
                rows.push_back({cellsOf(line.tokens, &Token::isNumber), line.tokens, line.number});
            finishGroup(rows, visit);
        });
}

void visitBrackets(const TokenText& text, const RowGroupVisitor& visit)
{
    std::vector<Row> rows;
    const Token* open = nullptr;
    for (const TokenLine& line : text.lines) {
        for (const Token& token : line.tokens) {
            // Each innermost pair of brackets is a row, and an outer bracket ends the current group of rows. Rows of
            // two cells are the exception, because a list of coordinate pairs may be nested in any way.
            if (token.kind == (open ? Token::Kind::Open : Token::Kind::Close) && !rows.empty() &&
                rows.back().cells.size() != 2)
                finishGroup(rows, visit);
            if (token.kind == Token::Kind::Open) {
                open = &token;
            } else if (token.kind == Token::Kind::Close && open) {
                const TokenSpan inside(open + 1, &token);
                std::vector<Token> cells = cellsOf(inside);
                // The keys of an object, as in {x: 1, y: 2}, are not cells. Neither are tabs that only indent a line.
                if (std::ranges::count(inside, Token::Kind::Colon, &Token::kind) > 0)
                    std::erase_if(cells, [](const Token& cell) { return !cell.isNumber(); });
                std::erase_if(cells,
                              [](const Token& cell) { return cell.kind == Token::Kind::Blank && cell.value == '\t'; });
                const TokenSpan label = line.tokens.first(std::min<std::size_t>(line.tokens.size(), 4));
                if (!cells.empty())
                    rows.push_back({std::move(cells), inside, line.number, false, wordHashOf(label)});
                open = nullptr;
            }
        }
    }
    finishGroup(rows, visit);
}

void visitBreaks(const TokenText& text, const RowGroupVisitor& visit)
{
    std::vector<Row> rows;
    for (const TokenLine& line : text.lines) {
        const auto breaks = std::ranges::count(line.tokens, Token::Kind::Break, &Token::kind);
        if (breaks == 0 || std::ranges::count_if(line.tokens, &Token::isCell) < 2 * (breaks + 1))
            continue;
        forEachRun(
            withoutProse(line.tokens),
            [](const Token&, const Token& token) { return token.kind != Token::Kind::Break; },
            [&](TokenSpan part) {
                rows.push_back({cellsOf(part), part, line.number});
            });
        finishGroup(rows, visit);
    }
}

} // namespace

void forEachRowGroup(const TokenText& text, const RowGroupVisitor& visit)
{
    visitLines(text, visit);
    visitBrackets(text, visit);
    visitBreaks(text, visit);
    visitSentences(text, visit);
}

TokenSpan withoutTrailingBlanks(TokenSpan cells)
{
    return {cells.begin(), std::find_if_not(cells.rbegin(), cells.rend(), std::mem_fn(&Token::isBlank)).base()};
}

std::vector<Row> withoutBlankEnds(RowGroup rows)
{
    std::vector<Row> filled(rows.begin(), rows.end());
    for (Row& row : filled)
        row.cells.resize(withoutTrailingBlanks(row.cells).size());
    std::erase_if(filled, [](const Row& row) { return row.cells.empty(); });
    return filled;
}

std::ptrdiff_t filledCount(TokenSpan tokens)
{
    return std::ranges::count_if(tokens, [](const Token& token) { return token.isCell() && !token.isBlank(); });
}

int wordHashOf(TokenSpan tokens)
{
    unsigned hash = 0;
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Word)
            hash = (hash * 31 + static_cast<unsigned>(token.value)) | 1U;
    }
    return static_cast<int>(hash);
}

} // namespace kt
