#pragma once

#include "solver/formats/plain_text.h"
#include "solver/formats/reading.h"

namespace kt {

/// Finds the tours in a text, however they are laid out, in linear time. The most likely reading comes first; the
/// others are further boards, or other meanings of the same one. `size` settles the board of a list, and a grid of that
/// size is preferred.
std::variant<std::vector<Reading>, ReadError> readTours(const PlainText& plain, std::optional<BoardSize> size = {});

} // namespace kt
