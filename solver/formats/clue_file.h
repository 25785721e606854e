#pragma once

#include "solver/formats/plain_text.h"
#include "solver/problem/puzzle.h"

namespace kt {

/// A puzzle read from a text: a board on which some squares already have their move numbers (the clues).
struct ClueGrid {
    Board board;
    /// The clues, sorted by move number. They may contradict each other.
    std::vector<Clue> clues;
    /// The number that the grid gives to the first move: 0 or 1.
    MoveNumber firstNumber = 1;
};

/// Reads a grid of move numbers in which # is a hole, and _ . - ? * x, 0, -1 or an empty cell is an unknown number. A 0
/// is the first move if `firstNumber` is 0, or if it is the only 0 and unknown numbers have another mark. Empty rows
/// and columns at the edges are added or dropped to give `wantedSize`, which is required if the grid has any.
std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber = 1,
                                            std::optional<BoardSize> wantedSize = {});

} // namespace kt
