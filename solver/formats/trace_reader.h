#pragma once

#include "solver/formats/plain_text.h"
#include "solver/formats/reading.h"

namespace kt {

/// Reads what writeTrace() writes, counted from 0 or 1. The most likely reading comes first. There are none unless the
/// text is mostly such lines.
std::variant<std::vector<Reading>, ReadError> readTrace(const PlainText& text, std::optional<BoardSize> size = {});

} // namespace kt
