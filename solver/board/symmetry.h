#pragma once

#include "solver/board/board.h"
#include "solver/board/tour.h"

namespace kt {

/// A rotational symmetry: a turn about the centre of the board that leaves a tour or a board unchanged.
enum class Symmetry : std::uint8_t { None, HalfTurn, QuarterTurn };

/// Returns how many of these turns make a full rotation.
constexpr int orderOf(Symmetry symmetry)
{
    return 1 << static_cast<unsigned>(symmetry);
}

static_assert(orderOf(Symmetry::None) == 1 && orderOf(Symmetry::HalfTurn) == 2 && orderOf(Symmetry::QuarterTurn) == 4);

constexpr bool canTurn(BoardSize size, Symmetry symmetry)
{
    return symmetry != Symmetry::QuarterTurn || size.rows == size.columns;
}

/// Returns the square to which `square` moves when the board is turned clockwise.
constexpr Square turned(Square square, BoardSize size, Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::HalfTurn: return {size.rows - 1 - square.row, size.columns - 1 - square.column};
    case Symmetry::QuarterTurn: return {square.column, size.columns - 1 - square.row};
    case Symmetry::None: break;
    }
    return square;
}

/// Returns the name by which the command line and saved files refer to a symmetry.
std::string_view nameOf(Symmetry symmetry);
std::optional<Symmetry> symmetryNamed(std::string_view name);

/// Returns the smallest rotation of the board that maps the path's moves onto themselves. If the path ends a knight's
/// move from its start, that closing move counts too.
Symmetry symmetryOf(const Tour& tour);

} // namespace kt
