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
    /// Returns an order of all eight moves that agrees with what is known. It prefers orders that people often use.
    MoveOrder someOrder() const;

private:
    static std::size_t indexOf(Move move) { return static_cast<std::size_t>(move); }
    bool allows(const MoveOrder& order) const;

    /// For each move, the set of moves known to come after it, directly or not (the transitive closure).
    std::array<std::bitset<moveCount>, moveCount> m_later{};
};

} // namespace kt
