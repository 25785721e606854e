#include "solver/board/board.h"

#include <algorithm>

namespace kt {

Board::Board(BoardSize size, std::vector<Square> blocked) : m_size(size)
{
    std::erase_if(blocked, [size](Square square) { return !size.contains(square); });
    if (!std::is_sorted(blocked.begin(), blocked.end()))
        std::stable_sort(blocked.begin(), blocked.end());
    blocked.erase(std::unique(blocked.begin(), blocked.end()), blocked.end());
    m_blocked = std::make_shared<const std::vector<Square>>(std::move(blocked));
}

bool Board::isFree(Square square) const
{
    const auto squares = blocked();
    return m_size.contains(square) && !std::binary_search(squares.begin(), squares.end(), square);
}

std::span<const Square> Board::blocked() const
{
    return m_blocked ? std::span<const Square>(*m_blocked) : std::span<const Square>();
}

std::span<const Square> Board::blockedInRow(int row) const
{
    const auto squares = blocked();
    const auto first = std::lower_bound(squares.begin(), squares.end(), Square{row, 0});
    return {first, std::lower_bound(first, squares.end(), Square{row + 1, 0})};
}

std::optional<Square> Board::firstFree() const
{
    for (int index = 0; index < m_size.area(); ++index) {
        if (isFree(m_size.squareAt(index)))
            return m_size.squareAt(index);
    }
    return std::nullopt;
}

Board Board::withBlocked(std::span<const Square> squares) const
{
    std::vector<Square> all(blocked().begin(), blocked().end());
    all.insert(all.end(), squares.begin(), squares.end());
    return Board(m_size, std::move(all));
}

Board Board::withToggled(std::vector<Square> squares) const
{
    std::ranges::sort(squares);
    std::vector<Square> toggled;
    std::ranges::set_symmetric_difference(blocked(), squares, std::back_inserter(toggled));
    return Board(m_size, std::move(toggled));
}

bool operator==(const Board& left, const Board& right)
{
    return left.m_size == right.m_size &&
           (left.m_blocked == right.m_blocked || std::ranges::equal(left.blocked(), right.blocked()));
}

} // namespace kt
