#pragma once

#include "solver/formats/plain_text.h"
#include "solver/formats/reading.h"

namespace kt {

/// Finds the tours in a text, in any layout, in linear time. The most likely interpretation comes first; the rest are
/// other boards, or other interpretations of the same board. If `size` is given, it is the board's size for a list of
/// squares, and grids of that size are preferred.
std::variant<std::vector<Reading>, ReadError> readTours(const PlainText& plain, std::optional<BoardSize> size = {});

} // namespace kt
