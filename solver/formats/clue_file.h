#pragma once

#include "solver/formats/read_error.h"
#include "solver/problem/puzzle.h"

#include <string_view>
#include <variant>

namespace kt {

struct ClueGrid {
    Board board;
    /// In rising order. They may well contradict each other.
    std::vector<Clue> clues;
};

/// Reads a grid of move numbers in which # is a hole, and _ . - ? * x, 0, -1 or an empty cell is an unknown number.
/// Cells are parted by spaces, or by commas, semicolons, tabs or bars. Titles, the labels of rows and columns, and the
/// rules of a table are passed over. If the grid is numbered from 0, that is a clue too.
std::variant<ClueGrid, ReadError> readClues(std::string_view bytes, MoveNumber firstNumber = 1);

} // namespace kt
