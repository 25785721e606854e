#pragma once

#include "solver/formats/plain_text.h"
#include "solver/problem/puzzle.h"

namespace kt {

struct ClueGrid {
    Board board;
    /// In rising order. They may well contradict each other.
    std::vector<Clue> clues;
};

/// Reads a grid of move numbers in which # is a hole, and _ . - ? * x, 0, -1 or an empty cell is an unknown number.
/// If the grid is numbered from 0, that is a clue too.
std::variant<ClueGrid, ReadError> readClues(const PlainText& text, MoveNumber firstNumber = 1);

} // namespace kt
