#pragma once

#include "solver/board/move.h"

#include <vector>

namespace kt {

/// A move order that takes effect when the knight reaches the square `from`.
struct OrderSwitch {
    Square from;
    MoveOrder order;
};

/// Returns Squirrel and Cull's (1996) tie-breaking orders for a square board. The first order applies from the start.
/// On small boards a `from` square may lie off the board, and then its order and all later ones never apply.
std::vector<OrderSwitch> squirrelCullOrders(int side);

} // namespace kt
