#pragma once

#include "solver/analysis/judge.h"

namespace kt {

/// One way to interpret a text as a tour, with the details needed to tell the user how the text was read.
struct Reading {
    enum class Layout : std::uint8_t { Grid, ChessNames, Pairs, SquareIndices, Trace, SavedFile };
    /// How the squares without a number were interpreted.
    enum class Gaps : std::uint8_t { None, Unvisited, Holes };

    WrittenTour tour;
    Layout layout = Layout::Grid;
    Gaps gaps = Gaps::None;
    /// The number of the first row, column or index (0 or 1) in a list of pairs, a list of indices or a trace.
    int origin = 1;
    /// The position of this board among all the boards in the text, counted from 1.
    int boardNumber = 1;
    int boardCount = 1;
    /// True if this interpretation is as likely as the one listed before it, so that the user must be told of both.
    bool isAlsoLikely = false;
    /// True if the text does not give the size of the board, so that it was guessed.
    bool isSizeAssumed = false;
};

} // namespace kt
