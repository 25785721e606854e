#include "solver/exact/region.h"

#include <algorithm>

namespace kt {

Region::Region(const Board& board, std::span<const Square> centres, int radius, WorkMeter& meter)
    : m_size(board.size()), m_isInside(m_size.area())
{
    for (const Square centre : centres) {
        const int left = std::max(0, centre.column - radius);
        const int width = std::min(m_size.columns, centre.column + radius + 1) - left;
        for (int row = std::max(0, centre.row - radius); row < std::min(m_size.rows, centre.row + radius + 1); ++row) {
            meter.work();
            std::fill_n(m_isInside.begin() + m_size.indexOf({row, left}), width, true);
        }
    }
    for (const Square hole : board.blocked())
        m_isInside[m_size.indexOf(hole)] = false;
    for (int index = 0; index < m_size.area(); ++index) {
        if (m_isInside[index])
            m_squares.push_back(m_size.squareAt(index));
    }
}

std::vector<Square> withCorridors(std::vector<Square> marks, int spacing, WorkMeter& meter)
{
    std::ranges::sort(marks);
    std::vector<Square> squares = marks;
    for (int index = 1; index < std::ssize(marks); ++index) {
        const Square mark = marks[index];
        Offset way = marks[index - 1] - mark;
        for (int other = index - 2; other >= 0 && squaredLength(way) > 1; --other) {
            if (squaredLength({marks[other].row - mark.row}) >= squaredLength(way))
                break;
            meter.work();
            way = std::ranges::min(way, marks[other] - mark, {}, squaredLength);
        }
        const int length = std::max(std::abs(way.rows), std::abs(way.columns));
        for (int gone = spacing; gone < length; gone += spacing)
            squares.push_back(mark + Offset{way.rows * gone / length, way.columns * gone / length});
    }
    return squares;
}

} // namespace kt
