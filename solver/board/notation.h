#pragma once

#include "solver/board/square.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kt {

/// a to z, then aa, ab and so on.
std::string columnName(int column);
/// The column that letters of either case name; nothing past the largest board.
std::optional<int> parseColumn(std::string_view letters);

/// The chess name: a1 is the bottom left.
std::string squareName(Square square, BoardSize size);
void appendSquareName(std::string& text, Square square, BoardSize size);

/// A chess name, or ROW,COLUMN from the top left, which may be in brackets. The square may lie off the board.
std::optional<Square> parseSquare(std::string_view text, BoardSize size, int origin = 1);

/// "8" or "5x8", also with X, * or a multiplication sign. Nothing if a side is out of range.
std::optional<BoardSize> parseSize(std::string_view text);

inline constexpr int maxSizesInList = 200;

/// Sizes and ranges of sides, separated by commas, as in "5-8,8x10". A repeated size is left out.
std::optional<std::vector<BoardSize>> parseSizes(std::string_view text);
std::string textOfSizes(std::span<const BoardSize> sizes);

} // namespace kt
