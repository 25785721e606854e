#include "solver/construct/block_tour.h"

#include <algorithm>

namespace kt {
namespace {

Cuts cutsFor(int length, int across, int start, std::optional<int> end)
{
    const Cuts cuts = cutSide(length, start, across);
    return end ? cutsAvoidingEnds(cuts, start, *end) : cuts;
}

/// Returns a knight's move that leaves a block by `side`, at position `place` along that side. Both squares are in the
/// block's own coordinates. The caller chooses `place` so that neither square is a corner.
std::pair<Square, Square> crossing(BoardSize size, Side side, int place)
{
    const Offset out = towards(side);
    const Offset along{std::abs(out.columns), std::abs(out.rows)};
    const Square last{side == Side::Bottom ? size.rows - 1 : place * along.rows,
                      side == Side::Right ? size.columns - 1 : place * along.columns};
    return {last, last + out + out + along};
}

} // namespace

BlockTour::BlockTour(BoardSize size, Square start, std::optional<Square> end, Seed seed)
    : m_size(size),
      m_rowCuts(cutsFor(size.rows, size.columns, start.row, end ? std::optional(end->row) : std::nullopt)),
      m_columnCuts(cutsFor(size.columns, size.rows, start.column, end ? std::optional(end->column) : std::nullopt)),
      m_grid{m_rowCuts.count(), m_columnCuts.count()}, m_rows(linesOf(m_rowCuts)), m_columns(linesOf(m_columnCuts)),
      m_blocks(m_grid.area())
{
    Random random(seed);
    std::vector<SideSet> doors = spanningTree(m_grid, random);
    m_visits.reserve(2 * m_blocks.size());
    PatternCache book(random);
    if (end) {
        linkFromEndToEnd(book, doors, start, *end);
    } else {
        const Square root = blockOf(start);
        const Ending ending = Existence(Board(size)).against(Ending::Closed) ? Ending::Open : Ending::Closed;
        m_blocks[m_grid.indexOf(root)].pattern =
            book.root(sizeOf(root), withinBlock(start), ending, doors[m_grid.indexOf(root)]);
        link(book, doors, root, 1);
    }
    m_patterns = book.release();
}

/// Builds a tour with a given last square. It crosses a chain of blocks from the start to the end, and covers all other
/// blocks as detours from that chain. In a block of at least 6 x 6, a path can join any two squares of the right
/// colours, so only the colours limit where the tour can cross to the next block.
void BlockTour::linkFromEndToEnd(PatternCache& book, std::vector<SideSet>& doors, Square start, Square end)
{
    Square first = start;
    MoveNumber next = 1;
    const auto cover = [&](Square block, Square last) {
        m_blocks[m_grid.indexOf(block)].pattern = book.between(sizeOf(block), withinBlock(first), last);
        next = link(book, doors, block, next);
    };
    for (const Side side : pathInTree(doors, m_grid, blockOf(start), blockOf(end))) {
        const Square block = blockOf(first);
        const BoardSize size = sizeOf(block);
        const auto mayBeLast = [&, from = withinBlock(first)](Square last) {
            return last != from && (colourOf(last) == colourOf(from)) == (size.area() % 2 == 1);
        };
        int place = 1;
        while (!mayBeLast(crossing(size, side, place).first))
            ++place;
        doors[m_grid.indexOf(block)].remove(side);
        doors[m_grid.indexOf(block + towards(side))].remove(opposite(side));
        const auto [last, beyond] = crossing(size, side, place);
        cover(block, last);
        first = first + (beyond - withinBlock(first));
    }
    cover(blockOf(end), withinBlock(end));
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

/// Gives move numbers, from `next` on, to the block `root` and all blocks below it in the tree, and returns the first
/// unused number. This depth-first traversal needs no stack, because each block records the side of its parent.
MoveNumber BlockTour::link(PatternCache& book, const std::vector<SideSet>& doors, Square root, MoveNumber next)
{
    Square at = root;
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
            at = at + towards(exit.side);
            m_blocks[m_grid.indexOf(at)].pattern = book.child(sizeOf(at), opposite(exit.side), exit.fromCorner);
            leg = 0;
        } else if (pattern.entry) {
            at = at + towards(*pattern.entry);
            leg = book[m_blocks[m_grid.indexOf(at)].pattern].legAfter[static_cast<int>(opposite(*pattern.entry))];
        } else {
            return next;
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
