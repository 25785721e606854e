#pragma once

#include "solver/formats/finding.h"
#include "solver/formats/rows.h"

namespace kt {

// These functions find tours that are written as lists of squares. Unless the user gave a size, the board is the
// smallest that holds the list. If the list is far from filling that board and fits on 8 x 8, the board is 8 x 8.

/// Adds to `findings` the lists of chess names in the text, such as "a1 b3 c5".
void findNames(const TokenText& text, FindingCollector& findings);

/// Tries these rows as a tour written as (row, column) pairs or as square indices, and adds the results to `findings`.
void findNumberLists(RowGroup rows, FindingCollector& findings);

} // namespace kt
