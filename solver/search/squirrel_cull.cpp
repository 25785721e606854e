#include "solver/search/squirrel_cull.h"

namespace kt {
namespace {

/// Makes an OrderSwitch from a row and column that are counted from 1, as Squirrel and Cull published them.
OrderSwitch from(int row, int column, std::string_view order)
{
    return {{row - 1, column - 1}, MoveOrder::parse(order).value()};
}

} // namespace

std::vector<OrderSwitch> squirrelCullOrders(int side)
{
    const int m = side;
    switch (m % 8) {
    case 0:
        return {from(1, 1, "34261578"), from(m - 1, m - 2, "87642135"), from(2, 2, "51867342"),
                from(m - 8, 1, "51342678"), from(7, m - 3, "21435678")};
    case 1:
        return {from(1, 1, "34261578"), from(m - 1, m - 2, "87642135"), from(2, 2, "51324678"),
                from(m - 6, (m + 9) / 2, "32481765")};
    case 2:
        return {from(1, 1, "34261578"),      from(6, 1, "87642135"),      from(3, 1, "54132678"),
                from(m - 15, 4, "52431678"), from(10, m - 2, "85647123"), from(5, (m - 6) / 2, "15746823")};
    case 3:
        return {from(1, 1, "34625718"), from(m - 1, m - 2, "42681357"), from(m - 6, m, "86512347"),
                from(2, 5, "51867342"), from(m - 10, 3, "61825437"),    from((m + 1) / 2, m - 2, "71642538")};
    case 4:
        return {from(1, 1, "34261578"),     from(m - 1, m - 2, "87642135"), from(2, 2, "51867342"),
                from(m - 8, 1, "51342678"), from(10, m - 5, "86753421"),    from(13, (m + 2) / 2, "78563421")};
    case 5:
        return {from(1, 1, "34261578"), from(m - 1, m - 2, "87642135"), from(2, 2, "51324678"),
                from(m - 2, m % 16 == 5 ? (m - 5) / 2 : (m - 13) / 2, "15234678")};
    case 6:
        return {from(1, 1, "34261578"),      from(6, 1, "87642135"),      from(3, 1, "54132678"),
                from(m - 10, 1, "52431678"), from(10, m - 2, "85647123"), from(3, (m + 8) / 2, "12453678")};
    default:
        return {from(1, 1, "34625718"), from(m - 1, m - 2, "42681357"), from(m - 6, m, "86512347"),
                from(2, 5, "51867342"), from(m - 6, 3, "61825437"),     from((m + 1) / 2, m - 2, "61357284")};
    }
}

} // namespace kt
