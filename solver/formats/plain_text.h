#pragma once

#include "solver/formats/read_error.h"

#include <string>
#include <variant>

namespace kt {

/// The character that toAscii() returns for any letter outside ASCII.
inline constexpr char foreignLetter = '\x7F';

/// Text that is ready for parsing. Lines end with \n, and special spaces and full-width characters have become ASCII.
using PlainText = std::u32string;

/// Normalises a text, and drops colour codes and zero-width characters. Fails if it is empty, binary or too long.
std::variant<PlainText, ReadError> toPlainText(std::u32string text);

/// Returns a similar ASCII character. Box-drawing characters become + or -, an unknown symbol becomes @, and U+FFFD (an
/// invalid byte) becomes a backslash.
char toAscii(char32_t character);

} // namespace kt
