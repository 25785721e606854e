#pragma once

#include "solver/board/square.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kt {

/// Returns the letters that name a column in chess notation: a to z, then aa, ab and so on. Columns count from 0.
std::string columnName(int column);
/// Returns the column that the letters name, in either case. Returns nothing if no board has such a column.
std::optional<int> parseColumn(std::string_view letters);

/// Returns a square's name in chess notation, in which a1 is the bottom left corner.
std::string squareName(Square square, BoardSize size);
void appendSquareName(std::string& text, Square square, BoardSize size);

/// Parses a chess name, or ROW,COLUMN counted from `origin` at the top left. The result may lie off the board.
std::optional<Square> parseSquare(std::string_view text, BoardSize size, int origin = 1);

/// Parses "8" or "5x8", where the x may also be X, * or a multiplication sign. Returns nothing if the size is invalid.
std::optional<BoardSize> parseSize(std::string_view text);

inline constexpr int maxSizesInList = 200;

/// Parses a list of sizes and ranges of sizes, such as "5-8,8x10". A repeated size is left out.
std::optional<std::vector<BoardSize>> parseSizes(std::string_view text);
std::string textOfSizes(std::span<const BoardSize> sizes);

} // namespace kt
