#pragma once

#include "solver/formats/plain_text.h"
#include "solver/formats/reading.h"

namespace kt {

/// Reads a trace: a "+ ROW COLUMN" line for each advance and a "- ROW COLUMN" line for each backtrack, counted from 0
/// or 1. Returns a result for each likely board size, the best first, or none if there are fewer than two advances.
std::variant<std::vector<Reading>, ReadError> readTrace(const PlainText& text, std::optional<BoardSize> size = {});

} // namespace kt
