#pragma once

#include "solver/board/board.h"
#include "solver/board/tour.h"

namespace kt {

/// A turn about the centre of the board that leaves something as it was.
enum class Symmetry : std::uint8_t { None, HalfTurn, QuarterTurn };

/// How many of these turns make a whole one.
constexpr int orderOf(Symmetry symmetry)
{
    return 1 << static_cast<unsigned>(symmetry);
}

static_assert(orderOf(Symmetry::None) == 1 && orderOf(Symmetry::HalfTurn) == 2 && orderOf(Symmetry::QuarterTurn) == 4);

constexpr bool canTurn(BoardSize size, Symmetry symmetry)
{
    return symmetry != Symmetry::QuarterTurn || size.rows == size.columns;
}

/// Clockwise.
constexpr Square turned(Square square, BoardSize size, Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::HalfTurn: return {size.rows - 1 - square.row, size.columns - 1 - square.column};
    case Symmetry::QuarterTurn: return {square.column, size.columns - 1 - square.row};
    case Symmetry::None: break;
    }
    return square;
}

/// As typed on the command line and saved in files.
std::string_view nameOf(Symmetry symmetry);
std::optional<Symmetry> symmetryNamed(std::string_view name);

/// The smallest turn that leaves the path's set of moves unchanged. The closing move counts, if it has one.
Symmetry symmetryOf(const Tour& tour);

} // namespace kt
