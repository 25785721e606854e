#pragma once

#include "solver/board/board.h"
#include "solver/formats/plain_text.h"

namespace kt {

/// One way to understand a drawing of a board.
struct BoardMask {
    Board board;
    std::u32string freeSymbol;
    std::optional<Square> start{};
    /// Whether nothing in the drawing prefers this reading to the other one, since neither has a tour.
    bool isGuess = false;
};

/// Reads a board drawn in any two symbols, of which a space may be one, and perhaps a third that marks the start. The
/// more likely choice of the free symbol comes first: of . and # that is always the dot.
std::variant<std::vector<BoardMask>, ReadError> readBoard(const PlainText& text);

} // namespace kt
