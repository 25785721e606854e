#pragma once

#include "solver/board/square.h"

namespace kt {

enum class SquareLabels : std::uint8_t {
    /// Chess names while a column takes one letter, and otherwise FromOne.
    ShortChess,
    /// (row,column) from the top left.
    FromOne,
    FromZero,
    Chess,
};

/// How people are shown squares and moves. It is aligned as one word, so that an atomic one needs no lock.
struct alignas(8) Notation {
    SquareLabels labels = SquareLabels::Chess;
    MoveNumber firstMove = 1;

    bool usesChessNames(BoardSize size) const
    {
        constexpr int letters = 26;
        return labels == SquareLabels::Chess || (labels == SquareLabels::ShortChess && size.columns <= letters);
    }

    /// What the first row and the first column are called.
    int origin() const { return labels == SquareLabels::FromZero ? 0 : 1; }
};

/// Like the language, it holds for all text and pictures made from now on.
void useNotation(Notation notation);
/// Output that programs read, which is made InEnglish, always has the default notation.
Notation notation();

} // namespace kt
