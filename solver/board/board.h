#pragma once

#include "solver/board/square.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kt {

/// A rectangle of squares, some of which may be blocked. It is immutable, and cheap to copy between threads.
class Board {
public:
    Board() = default;
    /// Blocked squares outside the rectangle are dropped.
    explicit Board(BoardSize size, std::vector<Square> blocked = {});

    BoardSize size() const { return m_size; }
    int freeCount() const { return m_size.area() - static_cast<int>(blocked().size()); }
    bool hasBlocked() const { return !blocked().empty(); }
    bool isFree(Square square) const;
    /// Returns the blocked squares in reading order.
    std::span<const Square> blocked() const;
    std::span<const Square> blockedInRow(int row) const;
    std::optional<Square> firstFree() const;

    Board withBlocked(std::span<const Square> squares) const;
    /// Returns a copy in which each of the given squares has changed from free to blocked, or from blocked to free.
    Board withToggled(std::vector<Square> squares) const;

    friend bool operator==(const Board& left, const Board& right);

private:
    BoardSize m_size;
    std::shared_ptr<const std::vector<Square>> m_blocked;
};

} // namespace kt
