#pragma once

#include "solver/formats/read_error.h"

#include <string>
#include <string_view>
#include <variant>

namespace kt {

/// Stands for any letter outside ASCII.
inline constexpr char foreignLetter = '\x7F';

/// The characters of a text in UTF-8, UTF-16, UTF-32 or an old code page, with every line ending in \n. Terminal colour
/// codes and characters that take no room are dropped, and all spaces and full-width forms become their ASCII.
std::variant<std::u32string, ReadError> toCharacters(std::string_view bytes);

/// The same as ASCII, with one character for each, so that columns still line up: box drawing becomes | + and -, and an
/// unknown symbol becomes @.
std::variant<std::string, ReadError> toPlainText(std::string_view bytes, std::size_t mostBytes = mostBytesToRead);

} // namespace kt
