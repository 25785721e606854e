#pragma once

#include "solver/formats/read_error.h"

#include <string>
#include <string_view>
#include <variant>

namespace kt {

/// Stands for any letter outside ASCII.
inline constexpr char foreignLetter = '\x7F';

/// Turns UTF-8, UTF-16, UTF-32 or an old code page into ASCII with one character for each of the original, so that
/// columns still line up: box drawing becomes | + and -, full-width digits become digits, and every line ends in \n.
/// Terminal colour codes are dropped.
std::variant<std::string, ReadError> toPlainText(std::string_view bytes, std::size_t mostBytes = mostBytesToRead);

} // namespace kt
