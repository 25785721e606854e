#pragma once

#include "solver/formats/move_order_text.h"

#include <QCoreApplication>

#include <span>

namespace kt {

/// Moves as a program's arrays hold them.
class MoveText {
    Q_DECLARE_TR_FUNCTIONS(MoveText)

public:
    /// "(-1,2)".
    static QString offset(Offset offset);
    static QString offsets(std::span<const Offset> offsets);
    /// Empty for digits, which can be read only one way.
    /// All eight, in the order in which they are tried.
    static QString offsets(const MoveOrder& order);
    static QString howRead(const MoveOrderReading& reading);
    /// Empty if the text held no moves at all.
    static QString error(const MoveOrderError& error);
};

} // namespace kt
