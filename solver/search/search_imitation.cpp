// The part of Search that imitates a user's program, so that finding its bug needs no second copy of the ranking code.

#include "solver/search/search.h"
#include "solver/search/walker.h"

namespace kt {

void Search::follow(Square square)
{
    m_levels.resize(std::max<std::size_t>(m_levels.size(), depth() + 2));
    auto knight = walker();
    knight.enter(m_plan.rules.moveOrder.placeOf(moveBetween(m_cursor.square, square).value()));
    m_cursor = knight.cursor();
    // Entering a square lowers each neighbour's count of free moves. If the imitated program lacks one move, the
    // neighbour that gets here by that move never counted this square, so its count is put back.
    if (m_plan.ignoredJump)
        ++m_cells[m_cursor.cell - *m_plan.ignoredJump];
    ++m_steps;
}

void Search::retreat(bool staysMarked)
{
    auto knight = walker();
    knight.leave();
    if (staysMarked)
        knight.block(m_cursor.cell);
    m_cursor = knight.cursor();
    ++m_steps;
}

void Search::ignoreMove(Move move)
{
    const PaddedGrid::Cell jump = m_plan.jumps[m_plan.rules.moveOrder.placeOf(move)];
    m_plan.ignoredJump = jump;
    for (std::vector<std::uint8_t>* cells : {&m_cells, &m_plan.emptyBoardCounts}) {
        const auto isFree = [cells](PaddedGrid::Cell cell) { return ((*cells)[cell] & PaddedGrid::takenBit) == 0; };
        for (PaddedGrid::Cell cell = 0; cell < std::ssize(*cells); ++cell) {
            if (isFree(cell) && isFree(cell + jump))
                --(*cells)[cell];
        }
    }
}

} // namespace kt
