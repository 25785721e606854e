#pragma once

#include "solver/formats/plain_text.h"
#include "solver/problem/puzzle.h"

namespace kt {

struct ClueGrid {
    Board board;
    /// In rising order. They may well contradict each other.
    std::vector<Clue> clues;
    /// Whether the last row or column has only empty cells, which trailing separators may have made.
    bool hasEmptyEdge = false;
};

/// Reads a grid of move numbers in which # is a hole, and _ . - ? * x, 0, -1 or an empty cell is an unknown number.
/// If the grid is numbered from 0, that is a clue too. Rows and columns beyond `wantedSize` are dropped if they are all
/// empty.
std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber = 1,
                                            std::optional<BoardSize> wantedSize = {});

} // namespace kt
