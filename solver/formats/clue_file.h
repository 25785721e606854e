#pragma once

#include "solver/formats/plain_text.h"
#include "solver/problem/puzzle.h"

namespace kt {

struct ClueGrid {
    Board board;
    /// In rising order. They may well contradict each other.
    std::vector<Clue> clues;
    /// What the grid calls the first move.
    MoveNumber firstNumber = 1;
};

/// Reads a grid of move numbers in which # is a hole, and _ . - ? * x, 0, -1 or an empty cell is an unknown number.
/// A 0 is the first move if `firstNumber` is 0, or if it is the only 0 and unknown numbers have another mark.
/// `wantedSize` drops or adds empty rows and columns at the edges, and is needed if the grid has any.
std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber = 1,
                                            std::optional<BoardSize> wantedSize = {});

} // namespace kt
