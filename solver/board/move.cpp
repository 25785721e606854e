#include "solver/board/move.h"

#include <algorithm>

namespace kt {

std::optional<MoveOrder> MoveOrder::parse(std::string_view digits)
{
    if (!std::ranges::is_permutation(digits, std::string_view("12345678")))
        return std::nullopt;
    MoveOrder order;
    std::ranges::transform(digits, order.m_moves.begin(), [](char digit) { return static_cast<Move>(digit - '1'); });
    return order;
}

std::string MoveOrder::toString() const
{
    std::string digits;
    for (const Move move : m_moves)
        digits += static_cast<char>('1' + static_cast<int>(move));
    return digits;
}

int MoveOrder::placeOf(Move move) const
{
    return static_cast<int>(std::ranges::find(m_moves, move) - m_moves.begin());
}

MoveOrder MoveOrder::transposed() const
{
    MoveOrder order;
    std::ranges::transform(m_moves, order.m_moves.begin(), [](Move move) {
        return moveBetween({}, {offsetOf(move).columns, offsetOf(move).rows}).value();
    });
    return order;
}

MoveOrder MoveOrder::withSwapped(Move first, Move second) const
{
    MoveOrder swapped = *this;
    std::swap(swapped.m_moves[placeOf(first)], swapped.m_moves[placeOf(second)]);
    return swapped;
}

} // namespace kt
