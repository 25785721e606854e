#pragma once

#include "solver/formats/plain_text.h"
#include "solver/formats/reading.h"

namespace kt {

/// Reads a trace of a search, as writeTrace() writes it, counted from 0 or 1. The most likely reading comes first.
/// There are no readings unless the text has at least two "+ ROW COLUMN" lines.
std::variant<std::vector<Reading>, ReadError> readTrace(const PlainText& text, std::optional<BoardSize> size = {});

} // namespace kt
