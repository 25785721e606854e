#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// A move order that applies from the move out of a given square.
struct OrderSwitch {
    Square from;
    MoveOrder order;
};

/// Squirrel and Cull's (1996) tie-breaking orders for a board `side` squares wide. The first is from the start.
/// On small boards some of the squares lie off the board, and the orders from there on never apply.
std::vector<OrderSwitch> squirrelCullOrders(int side);

} // namespace kt
