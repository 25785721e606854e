#pragma once

#include "solver/board/move.h"

#include <variant>
#include <vector>

namespace kt {

inline constexpr std::size_t maxMoveOrderText = 4000;

struct MoveOrderReading {
    enum class Form : std::uint8_t { Digits, RowsFirst, ColumnsFirst };

    MoveOrder order;
    Form form = Form::Digits;
};

/// What is wrong with a program's moves. Each is given as it was written, whichever of its numbers is the row. If all
/// three lists are empty, the text holds no list of moves.
struct MoveOrderError {
    std::vector<Offset> wrong{};
    std::vector<Offset> repeated{};
    std::vector<Offset> missing{};

    std::size_t count() const { return wrong.size() + repeated.size() + missing.size(); }
};

/// The digits 1 to 8, or the eight offsets as a program writes them: eight pairs, or two arrays of eight, with whatever
/// declarations and comments stand around them. Rows come first, unless the names say that columns do.
std::variant<MoveOrderReading, MoveOrderError> readMoveOrder(std::string_view text);

} // namespace kt
