#pragma once

#include "solver/board/board.h"
#include "solver/formats/plain_text.h"

namespace kt {

/// One way to interpret a text drawing of a board, such as rows of . and #.
struct BoardMask {
    Board board;
    std::u32string freeSymbol;
    std::optional<Square> start{};
    /// True if it is unclear which of the two symbols means a free square, because no tour was found with either.
    bool isGuess = false;
};

/// Reads a board drawn with any two symbols, one of which may be a space. A third symbol may mark the start. Returns
/// one board for each symbol that could mean a free square, the more likely first. With . and #, the dot comes first.
std::variant<std::vector<BoardMask>, ReadError> readBoard(const PlainText& text);

} // namespace kt
