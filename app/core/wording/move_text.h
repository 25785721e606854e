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
    /// Says whether rows or columns were read first. It is empty for digits, which can be read only one way.
    static QString howRead(const MoveOrderReading& reading);
    /// Lists the wrong, repeated and missing moves. It is empty if the text held no moves at all.
    static QString error(const MoveOrderError& error);
};

} // namespace kt
