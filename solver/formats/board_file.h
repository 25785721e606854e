#pragma once

#include "solver/board/board.h"
#include "solver/formats/read_error.h"

#include <string_view>
#include <variant>

namespace kt {

/// Reads rows of . (free) and # (blocked). Spaces, commas, semicolons, quotes and empty lines mean nothing.
std::variant<Board, ReadError> readBoard(std::string_view bytes);

} // namespace kt
