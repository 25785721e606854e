#include "solver/construct/block_tour.h"

#include <algorithm>
#include <cassert>

namespace kt {

BlockTour::BlockTour(BoardSize size, Square start, Seed seed)
    : m_size(size), m_rowCuts(cutSide(size.rows, start.row, size.columns)),
      m_columnCuts(cutSide(size.columns, start.column, size.rows)), m_grid{m_rowCuts.count(), m_columnCuts.count()},
      m_rows(linesOf(m_rowCuts)), m_columns(linesOf(m_columnCuts)), m_blocks(m_grid.area())
{
    Random random(seed);
    const std::vector<SideSet> doors = spanningTree(m_grid, random);
    const int root = m_grid.indexOf({m_rowCuts.root, m_columnCuts.root});
    const Ending ending = Existence(Board(size)).against(Ending::Closed) ? Ending::Open : Ending::Closed;
    const Line row = m_rows[start.row];
    const Line column = m_columns[start.column];

    PatternBook book(random);
    m_blocks[root].pattern = book.root({row.length, column.length}, {row.offset, column.offset}, ending, doors[root]);
    link(book, doors, root);
    m_patterns = book.release();
}

std::vector<BlockTour::Line> BlockTour::linesOf(const Cuts& cuts)
{
    std::vector<Line> lines;
    for (int stretch = 0; stretch < cuts.count(); ++stretch) {
        const auto length = static_cast<std::uint8_t>(cuts.lengthOf(stretch));
        for (std::uint8_t offset = 0; offset < length; ++offset)
            lines.push_back({static_cast<std::uint16_t>(stretch), offset, length});
    }
    return lines;
}

/// Follows the tour a leg at a time. It needs no stack: a block's pattern says on which side its parent lies.
void BlockTour::link(PatternBook& book, const std::vector<SideSet>& doors, int root)
{
    constexpr std::array<Offset, allSides.size()> towards{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    m_visits.reserve(2 * m_blocks.size());
    Square at = m_grid.squareAt(root);
    MoveNumber next = 1;
    for (int leg = 0;;) {
        const int index = m_grid.indexOf(at);
        Block& block = m_blocks[index];
        const BlockPattern& pattern = book[block.pattern];
        const int lastLeg = static_cast<int>(pattern.exits.size());
        const MoveNumber base = next - pattern.legStarts[leg];
        m_visits.push_back({next, index});
        for (; leg < lastLeg && !doors[index].has(pattern.exits[leg].side); ++leg)
            block.bases[leg] = base;
        block.bases[leg] = base;
        next = base + pattern.legStarts[leg + 1];

        if (leg < lastLeg) {
            const BlockPattern::Exit exit = pattern.exits[leg];
            at = at + towards[static_cast<int>(exit.side)];
            m_blocks[m_grid.indexOf(at)].pattern = book.child(
                {m_rowCuts.lengthOf(at.row), m_columnCuts.lengthOf(at.column)}, opposite(exit.side), exit.fromCorner);
            leg = 0;
        } else if (pattern.entry) {
            at = at + towards[static_cast<int>(*pattern.entry)];
            leg = book[m_blocks[m_grid.indexOf(at)].pattern].legAfter[static_cast<int>(opposite(*pattern.entry))];
        } else {
            assert(next == length() + 1);
            return;
        }
    }
}

MoveNumber BlockTour::numberAt(Square square) const
{
    MoveNumber number = 0;
    sampleRow(square.row, {&square.column, 1}, {&number, 1});
    return number;
}

Square BlockTour::squareAt(MoveNumber number) const
{
    Square square;
    readPath(number, {&square, 1});
    return square;
}

void BlockTour::readRow(int row, std::span<MoveNumber> numbers) const
{
    const Line line = m_rows[row];
    MoveNumber* out = numbers.data();
    for (const Block& block : std::span(m_blocks).subspan(m_grid.indexOf({line.stretch, 0}), m_grid.columns)) {
        const BlockPattern& pattern = m_patterns[block.pattern];
        for (const auto place :
             std::span(pattern.places).subspan(pattern.size.indexOf({line.offset, 0}), pattern.size.columns))
            *out++ = block.bases[place.leg] + place.index;
    }
}

void BlockTour::sampleRow(int row, std::span<const int> columns, std::span<MoveNumber> numbers) const
{
    const Line line = m_rows[row];
    const Block* band = &m_blocks[m_grid.indexOf({line.stretch, 0})];
    std::ranges::transform(columns, numbers.begin(), [&](int index) {
        const Line column = m_columns[index];
        const Block& block = band[column.stretch];
        const auto place = m_patterns[block.pattern].places[line.offset * column.length + column.offset];
        return block.bases[place.leg] + place.index;
    });
}

void BlockTour::readPath(MoveNumber first, std::span<Square> squares) const
{
    auto visit = std::ranges::upper_bound(m_visits, first, {}, &Visit::first) - 1;
    for (auto out = squares.begin(); out != squares.end(); ++visit) {
        const Block& block = m_blocks[visit->block];
        const BlockPattern& pattern = m_patterns[block.pattern];
        int leg = 0;
        while (first >= block.bases[leg] + pattern.legStarts[leg + 1])
            ++leg;
        const Square place = m_grid.squareAt(visit->block);
        const Offset origin{m_rowCuts.bounds[place.row], m_columnCuts.bounds[place.column]};
        const MoveNumber end = visit + 1 == m_visits.end() ? length() + 1 : (visit + 1)->first;
        for (; first < end && out != squares.end(); ++first)
            *out++ = pattern.path[first - block.bases[leg]] + origin;
    }
}

} // namespace kt
