#pragma once

#include "solver/board/move.h"

namespace kt {

inline constexpr std::size_t longestMoveOrderText = 4000;

/// The digits 1 to 8, or the eight offsets as a program writes them: eight pairs, or two arrays of eight with the rows
/// first, with whatever declarations and comments stand around them.
std::optional<MoveOrder> readMoveOrder(std::string_view text);

} // namespace kt
