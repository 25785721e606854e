#pragma once

#include "solver/board/move.h"

#include <variant>
#include <vector>

namespace kt {

inline constexpr std::size_t maxMoveOrderText = 4000;

/// A move order that was read from a text, and the form in which it was written.
struct MoveOrderReading {
    enum class Form : std::uint8_t { Digits, RowsFirst, ColumnsFirst };

    MoveOrder order;
    Form form = Form::Digits;
};

/// The mistakes in a program's list of moves. Each move keeps its two numbers in the order in which they were written.
/// If all three lists are empty, the text holds no list of moves.
struct MoveOrderError {
    std::vector<Offset> wrong{};
    std::vector<Offset> repeated{};
    std::vector<Offset> missing{};

    std::size_t count() const { return wrong.size() + repeated.size() + missing.size(); }
};

/// Reads a move order: the digits 1 to 8, or eight offsets copied from source code as pairs or as two arrays. Other
/// code and comments are ignored. The row comes first, unless the variable names say that the column does.
std::variant<MoveOrderReading, MoveOrderError> readMoveOrder(std::string_view text);

} // namespace kt
