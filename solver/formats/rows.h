#pragma once

#include "solver/formats/tokens.h"

#include <algorithm>
#include <functional>

namespace kt {

/// A run of cells from a text, which may be one row of a grid or one pair of a list.
struct Row {
    std::vector<Token> cells;
    TokenSpan tokens;
    int line = 0;
    bool afterEmptyLine = false;
    /// A hash of the words around the cells, or 0 if there are none.
    int wordHash = 0;
};

using RowGroup = std::span<const Row>;
using RowGroupVisitor = std::function<void(RowGroup)>;

/// Returns all the tokens from the first of these rows or lines to the last.
template <class Item>
TokenSpan extentOf(std::span<const Item> items)
{
    return {items.front().tokens.data(), items.back().tokens.data() + items.back().tokens.size()};
}

/// Calls `visit` for each group of rows that no sentence interrupts. The text is split into rows in four ways, one
/// after another: by lines, by innermost brackets, by semicolons or slashes, and as the numbers in a repeated sentence.
/// Empty rows and trailing empty cells are kept.
void forEachRowGroup(const TokenText& text, const RowGroupVisitor& visit);

/// Splits `items` between any two neighbours for which `goesWith` is false, and calls `visit` for each part.
template <class Item, class GoesWith, class Visit>
void forEachRun(std::span<const Item> items, GoesWith goesWith, Visit visit)
{
    for (std::size_t first = 0, last = 1; first < items.size(); first = last++) {
        while (last < items.size() && goesWith(items[last - 1], items[last]))
            ++last;
        visit(items.subspan(first, last - first));
    }
}

/// Returns `items` without the leading and trailing items for which `isKept` is false.
template <class Item, class IsKept>
std::span<const Item> trimmedTo(std::span<const Item> items, IsKept isKept)
{
    const auto first = std::ranges::find_if(items, isKept);
    return {first, std::max(first, std::ranges::find_if(items.rbegin(), items.rend(), isKept).base())};
}

template <class IsKept = bool (Token::*)() const>
std::vector<Token> cellsOf(TokenSpan tokens, IsKept isKept = &Token::isCell)
{
    std::vector<Token> cells;
    cells.reserve(std::ranges::count_if(tokens, isKept) + 1);
    std::ranges::copy_if(tokens, std::back_inserter(cells), isKept);
    return cells;
}

TokenSpan withoutTrailingBlanks(TokenSpan cells);

/// Returns a copy of the rows, without empty rows and trailing empty cells.
std::vector<Row> withoutBlankEnds(RowGroup rows);

/// Returns the number of cells that are not blank.
std::ptrdiff_t filledCount(TokenSpan tokens);

/// Returns a hash of the words among the tokens, or 0 if there are none.
int wordHashOf(TokenSpan tokens);

} // namespace kt
