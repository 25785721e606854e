#pragma once

#include "solver/board/move.h"

#include <bitset>

namespace kt {

/// What is known of a program's move order. Each tie that it breaks shows that one move comes before another.
class PartialOrder {
public:
    PartialOrder() = default;
    /// All of this order is known.
    explicit PartialOrder(const MoveOrder& order);

    bool isBefore(Move first, Move second) const { return m_later[indexOf(first)][indexOf(second)]; }
    /// The opposite must not be known.
    void add(Move before, Move after);
    /// A whole order that agrees with all that is known, and if possible one that people often write.
    MoveOrder someOrder() const;

private:
    static std::size_t indexOf(Move move) { return static_cast<std::size_t>(move); }
    bool allows(const MoveOrder& order) const;

    /// For each move, all that come after it, directly or not.
    std::array<std::bitset<moveCount>, moveCount> m_later{};
};

} // namespace kt
