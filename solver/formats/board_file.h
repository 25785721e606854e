#pragma once

#include "solver/board/board.h"
#include "solver/formats/plain_text.h"

namespace kt {

/// One way to interpret a text drawing of a board, such as rows of . and #.
struct BoardMask {
    Board board;
    std::u32string freeSymbol;
    std::optional<Square> start{};
    /// True if the other symbol could equally be the free one, because no tour was found with either choice.
    bool isGuess = false;
};

/// Reads a board drawn with any two symbols, one of which may be a space. A third symbol may mark the start. Returns a
/// reading for each choice of the free symbol, the more likely first. With . and #, that is always the dot.
std::variant<std::vector<BoardMask>, ReadError> readBoard(const PlainText& text);

} // namespace kt
