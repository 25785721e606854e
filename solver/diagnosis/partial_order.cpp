#include "solver/diagnosis/partial_order.h"

namespace kt {

PartialOrder::PartialOrder(const MoveOrder& order)
{
    for (int place = 1; place < moveCount; ++place)
        add(order[place - 1], order[place]);
}

void PartialOrder::add(Move before, Move after)
{
    const auto later = std::bitset(m_later[indexOf(after)]).set(indexOf(after));
    for (const Move move : allMoves) {
        if (move == before || isBefore(move, before))
            m_later[indexOf(move)] |= later;
    }
}

bool PartialOrder::allows(const MoveOrder& order) const
{
    std::bitset<moveCount> passed;
    for (int place = 0; place < moveCount; ++place) {
        if ((m_later[indexOf(order[place])] & passed).any())
            return false;
        passed.set(indexOf(order[place]));
    }
    return true;
}

MoveOrder PartialOrder::someOrder() const
{
    if (allows(MoveOrder()))
        return {};
    // Most programs list the moves clockwise or anticlockwise, so try each rotation of those two orders.
    for (const std::string_view circle : {"123456781234567", "876543218765432"}) {
        for (int first = 0; first < moveCount; ++first) {
            if (const MoveOrder order = MoveOrder::parse(circle.substr(first, moveCount)).value(); allows(order))
                return order;
        }
    }
    // A move has more successors than any of its successors has, so sorting by that count is a topological sort.
    std::string digits = "12345678";
    std::ranges::stable_sort(digits, std::greater(), [this](char digit) { return m_later[digit - '1'].count(); });
    return MoveOrder::parse(digits).value();
}

} // namespace kt
