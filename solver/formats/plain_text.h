#pragma once

#include "solver/formats/read_error.h"

#include <string>
#include <variant>

namespace kt {

/// Stands for any letter outside ASCII.
inline constexpr char foreignLetter = '\x7F';

/// What the readers take: lines are separated by \n, and all spaces and full-width forms are their ASCII.
using PlainText = std::u32string;

/// Drops terminal colour codes and zero-width characters, and refuses a text that has a NUL.
std::variant<PlainText, ReadError> toPlainText(std::u32string text);

/// Box drawing becomes | + and -, and an unknown symbol becomes @. U+FFFD, for an invalid byte, becomes punctuation.
char toAscii(char32_t character);

} // namespace kt
