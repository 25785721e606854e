#pragma once

#include "solver/board/move.h"

#include <bitset>

namespace kt {

/// The known part of a program's move order. Each tie that the program breaks shows that one move precedes another.
class PartialOrder {
public:
    PartialOrder() = default;
    /// Creates an order that is completely known.
    explicit PartialOrder(const MoveOrder& order);

    bool isBefore(Move first, Move second) const { return m_later[indexOf(first)][indexOf(second)]; }
    /// Records that `before` precedes `after`. The opposite must not have been recorded.
    void add(Move before, Move after);
    /// Returns a complete order that agrees with all that is known, and if possible one that people often write.
    MoveOrder someOrder() const;

private:
    static std::size_t indexOf(Move move) { return static_cast<std::size_t>(move); }
    bool allows(const MoveOrder& order) const;

    /// For each move, the set of moves known to come after it, directly or not (the transitive closure).
    std::array<std::bitset<moveCount>, moveCount> m_later{};
};

} // namespace kt
