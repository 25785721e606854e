#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

// A list does not say how large its board is. Unless a size is wanted, the board is the smallest that holds the list,
// or 8 x 8 if that holds it and the list is far from filling the smallest.

/// Offers the lists of chess names in the text.
void findNames(const TokenText& text, Findings& findings);

/// Offers these rows as coordinate pairs, or as the indices of squares.
void findNumberLists(RowGroup rows, Findings& findings);

} // namespace kt
