#pragma once

#include "solver/board/square.h"

namespace kt {

/// The ways in which squares can be named for the user.
enum class SquareLabels : std::uint8_t {
    /// Chess names on boards of up to 26 columns, and FromOne on wider boards.
    ShortChess,
    /// The form (row,column), with (1,1) at the top left.
    FromOne,
    FromZero,
    Chess,
};

/// How squares and move numbers are shown to the user. The alignment lets std::atomic<Notation> work without a lock.
struct alignas(8) Notation {
    SquareLabels labels = SquareLabels::Chess;
    MoveNumber firstMove = 1;

    bool usesChessNames(BoardSize size) const
    {
        constexpr int letters = 26;
        return labels == SquareLabels::Chess || (labels == SquareLabels::ShortChess && size.columns <= letters);
    }

    /// Returns the number of the first row and the first column: 0 or 1.
    int origin() const { return labels == SquareLabels::FromZero ? 0 : 1; }
};

/// Sets the notation for all text and pictures that are made after this call.
void useNotation(Notation notation);
/// Returns how squares and moves are written for the user. In output that programs read, the default is used.
Notation notation();

} // namespace kt
