#include "solver/board/trail.h"

#include <algorithm>
#include <cassert>

namespace kt {

PathEdit pathAfter(const Tour& path, MoveNumber kept)
{
    PathEdit edit{kept, std::vector<Move>(kept == 0 && path.length() > 0 ? 1 : 0)};
    const MoveNumber first = std::max(kept, 1);
    std::vector<Square> squares(path.length() - first + 1);
    if (!squares.empty())
        path.readPath(first, squares);
    for (std::size_t index = 1; index < squares.size(); ++index)
        edit.added.push_back(moveBetween(squares[index - 1], squares[index]).value());
    return edit;
}

Trail::Trail(BoardSize size, Square start)
    : m_size(size), m_start(start), m_numbers(static_cast<MoveNumber*>(std::calloc(size.area(), sizeof(MoveNumber))))
{
    if (!m_numbers)
        throw std::bad_alloc();
    m_moves.reserve(size.area());
}

Trail::Trail(BoardSize size, std::span<const Square> path) : Trail(size, path.empty() ? Square{} : path.front())
{
    PathEdit edit{0, std::vector<Move>(path.size())};
    for (std::size_t index = 1; index < path.size(); ++index)
        edit.added[index] = moveBetween(path[index - 1], path[index]).value();
    apply(edit);
}

void Trail::apply(const PathEdit& edit)
{
    while (length() > edit.kept)
        pop();
    MoveNumber number = length();
    m_moves.insert(m_moves.end(), edit.added.begin(), edit.added.end());
    // The compiler must assume that writing to m_numbers can change any int member, so it would reload m_size and m_end
    // for every square. Local copies can stay in registers.
    const BoardSize size = m_size;
    Square end = m_end;
    for (const Move move : edit.added) {
        end = number == 0 ? m_start : end + offsetOf(move);
        assert(size.contains(end) && numberAt(end) == 0);
        if (number % milestoneSpacing == 0)
            m_milestones.push_back({end.row, end.column});
        m_numbers.get()[size.indexOf(end)] = ++number;
    }
    m_end = end;
}

std::shared_ptr<Trail> Trail::clone() const
{
    auto copy = std::make_shared<Trail>(m_size, m_start);
    copy->apply({0, m_moves});
    return copy;
}

void Trail::pop()
{
    m_numbers.get()[m_size.indexOf(m_end)] = 0;
    m_end = m_end - offsetOf(m_moves.back());
    m_moves.pop_back();
    if (length() % milestoneSpacing == 0)
        m_milestones.pop_back();
}

Square Trail::squareAt(MoveNumber number) const
{
    assert(number >= 1 && number <= length());
    const int milestone = (number - 1) / milestoneSpacing;
    Square square = m_milestones[milestone];
    for (int index = milestone * milestoneSpacing + 1; index < number; ++index)
        square = square + offsetOf(m_moves[index]);
    return square;
}

void Trail::readRow(int row, std::span<MoveNumber> numbers) const
{
    std::copy_n(m_numbers.get() + m_size.indexOf({row, 0}), m_size.columns, numbers.begin());
}

void Trail::sampleRow(int row, std::span<const int> columns, std::span<MoveNumber> numbers) const
{
    const MoveNumber* line = m_numbers.get() + m_size.indexOf({row, 0});
    std::ranges::transform(columns, numbers.begin(), [line](int column) { return line[column]; });
}

void Trail::readPath(MoveNumber first, std::span<Square> squares) const
{
    for (std::size_t index = 0; index < squares.size(); ++index)
        squares[index] = index == 0 ? squareAt(first) : squares[index - 1] + offsetOf(m_moves[first - 1 + index]);
}

} // namespace kt
