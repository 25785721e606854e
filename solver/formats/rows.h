#pragma once

#include "solver/formats/tokens.h"

#include <algorithm>
#include <functional>

namespace kt {

/// Cells that may be one row of a grid, or one pair of a list.
struct Row {
    std::vector<Token> cells;
    Extent tokens;
    int line = 0;
    bool afterEmptyLine = false;
    /// Zero, or a hash of the words around the cells.
    int wording = 0;
};

using RowGroup = std::span<const Row>;
using RowGroupVisitor = std::function<void(RowGroup)>;

/// From the first of these rows or lines to the last.
template <class Item>
Extent extentOf(std::span<const Item> items)
{
    return {items.front().tokens.data(), items.back().tokens.data() + items.back().tokens.size()};
}

/// Visits each group of rows that no prose interrupts. A row is a line, an innermost pair of brackets, the stretch
/// between semicolons or slashes, or the numbers in a repeated sentence; a text is visited
/// in each of these ways that it allows. Empty rows and trailing empty cells are kept.
void forEachRowGroup(const TokenText& text, const RowGroupVisitor& visit);

/// Visits the longest stretches of `items` in which each item goes with the one before.
template <class Item, class GoesWith, class Visit>
void forEachStretch(std::span<const Item> items, GoesWith goesWith, Visit visit)
{
    for (std::size_t first = 0, last = 1; first < items.size(); first = last++) {
        while (last < items.size() && goesWith(items[last - 1], items[last]))
            ++last;
        visit(items.subspan(first, last - first));
    }
}

/// From the first item that is kept to the last.
template <class Item, class IsKept>
std::span<const Item> trimmedTo(std::span<const Item> items, IsKept isKept)
{
    const auto first = std::ranges::find_if(items, isKept);
    return {first, std::max(first, std::ranges::find_if(items.rbegin(), items.rend(), isKept).base())};
}

template <class IsKept = bool (Token::*)() const>
std::vector<Token> cellsOf(Extent tokens, IsKept isKept = &Token::isCell)
{
    std::vector<Token> cells;
    cells.reserve(std::ranges::count_if(tokens, isKept) + 1);
    std::ranges::copy_if(tokens, std::back_inserter(cells), isKept);
    return cells;
}

Extent withoutTrailingBlanks(Extent cells);

/// Without empty rows and trailing empty cells.
std::vector<Row> withoutBlankEnds(RowGroup rows);

/// How many cells are not blank.
std::ptrdiff_t filledCount(Extent tokens);

int wordingOf(Extent tokens);

} // namespace kt
