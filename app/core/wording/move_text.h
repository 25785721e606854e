#pragma once

#include "solver/formats/move_order_text.h"

#include <QCoreApplication>

#include <span>

namespace kt {

/// Writes knight's moves as (row, column) offsets, as they appear in a program's move arrays.
class MoveText {
    Q_DECLARE_TR_FUNCTIONS(MoveText)

public:
    /// Returns text such as "(-1,2)".
    static QString offset(Offset offset);
    static QString offsets(std::span<const Offset> offsets);
    /// Lists all eight moves, in the order in which they are tried.
    static QString offsets(const MoveOrder& order);
    /// Says whether the move offsets that the user typed were read with the rows first or the columns first. It is
    /// empty if the user typed the move order as digits.
    static QString howRead(const MoveOrderReading& reading);
    /// Lists the wrong, repeated and missing moves of a typed move order. It is empty if the text held no moves.
    static QString error(const MoveOrderError& error);
};

} // namespace kt
