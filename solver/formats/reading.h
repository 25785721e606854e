#pragma once

#include "solver/analysis/judge.h"

namespace kt {

/// One way to understand a text, with all that is needed to tell the user how it was understood.
struct Reading {
    enum class Layout : std::uint8_t { Grid, ChessNames, Pairs, SquareIndices, Trace, SavedFile };
    /// What the squares without a number were taken for.
    enum class Gaps : std::uint8_t { None, Unvisited, Holes };

    WrittenTour tour;
    Layout layout = Layout::Grid;
    Gaps gaps = Gaps::None;
    /// What pairs, indices and traces count from.
    int origin = 1;
    /// Which of the boards in the text this is, from 1.
    int boardNumber = 1;
    int boardCount = 1;
    /// Whether the text means this as well as it means the reading before it, so that a verdict must give both.
    bool isAlsoLikely = false;
    /// Whether the text leaves the size of the board open.
    bool isSizeAssumed = false;
};

} // namespace kt
