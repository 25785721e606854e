#include "solver/construct/block_pattern.h"

#include "solver/construct/tour_finder.h"

#include <cassert>

namespace kt {

Port portOf(BoardSize size, Side side)
{
    switch (side) {
    case Side::Left: return {{0, 0}, {2, 1}};
    case Side::Right: return {{0, size.columns - 1}, {2, size.columns - 2}};
    case Side::Top: return {{0, 0}, {1, 2}};
    case Side::Bottom: break;
    }
    return {{size.rows - 1, 0}, {size.rows - 2, 2}};
}

BlockPattern::BlockPattern(BoardSize blockSize, std::vector<Square> squares, std::optional<Side> entrySide)
    : size(blockSize), path(std::move(squares)), entry(entrySide), places(path.size()), legStarts{0}
{
    assert(path.size() <= 256);
    for (std::size_t index = 0; index < path.size(); ++index) {
        places[size.indexOf(path[index])] = {static_cast<std::uint8_t>(exits.size()), static_cast<std::uint8_t>(index)};
        // A detour can also replace the move from the last square back to the first, so the index wraps round.
        const Square next = path[(index + 1) % path.size()];
        for (const Side side : allSides) {
            const Port port = portOf(size, side);
            const bool fromCorner = path[index] == port.corner && next == port.inner;
            if (side != entry && (fromCorner || (path[index] == port.inner && next == port.corner))) {
                exits.push_back({side, fromCorner});
                legStarts.push_back(static_cast<int>(index) + 1);
                legAfter[static_cast<int>(side)] = static_cast<int>(exits.size());
            }
        }
    }
    legStarts.push_back(static_cast<int>(path.size()));
}

PatternCache::Id PatternCache::add(BoardSize size, std::vector<Square> path, std::optional<Side> entry)
{
    m_patterns.emplace_back(size, std::move(path), entry);
    return static_cast<Id>(m_patterns.size() - 1);
}

PatternCache::Id PatternCache::root(BoardSize size, Square start, Ending ending, SideSet sides)
{
    const Board block(size);
    if (ending == Ending::Closed) {
        // A closed tour has every corner move, so it allows every detour. Find one, and renumber it from `start`.
        auto cycle = solveSmall({block, {0, 0}, Square{0, 0}}, m_random);
        std::rotate(cycle.begin(), std::ranges::find(cycle, start), cycle.end());
        return add(size, std::move(cycle), std::nullopt);
    }
    const auto passesPorts = [&](const std::vector<Square>& path) {
        const BlockPattern pattern(size, path, std::nullopt);
        return std::ranges::all_of(
            allSides, [&](Side side) { return !sides.has(side) || pattern.legAfter[static_cast<int>(side)] > 0; });
    };
    return add(size, solveSmall({block, start}, m_random, passesPorts), std::nullopt);
}

PatternCache::Id PatternCache::between(BoardSize size, Square first, Square last)
{
    const auto known = m_between.try_emplace({size, first, last});
    if (known.second)
        known.first->second =
            add(size, solveSmall({.board = Board(size), .start = first, .end = last}, m_random), std::nullopt);
    return known.first->second;
}

const std::vector<Square>& PatternCache::pathFromLeft(BoardSize size)
{
    std::vector<Square>& path = m_pathsFromLeft[size];
    // The path comes from the top right corner of the block to the left, so it could begin on (2, 0) or (1, 1). On 3 x
    // 4 only (2, 0) leads to a path, so that square is used for every size.
    if (path.empty())
        path = solveSmall({Board(size), {2, 0}, portToTheLeft.inner}, m_random);
    return path;
}

PatternCache::Id PatternCache::child(BoardSize size, Side entry, bool fromCorner)
{
    assert(size.rows < sideLimit && size.columns < sideLimit);
    std::optional<Id>& known =
        m_children[((size.rows * sideLimit + size.columns) * 4 + static_cast<int>(entry)) * 2 + (fromCorner ? 1 : 0)];
    if (known)
        return *known;

    // A path that enters from the right, top or bottom is a reflection of the path that enters from the left.
    const bool isVertical = entry == Side::Top || entry == Side::Bottom;
    const BoardSize landscape = isVertical ? transposed(size) : size;
    std::vector<Square> path = pathFromLeft(landscape);
    for (Square& square : path) {
        if (entry == Side::Right || entry == Side::Bottom)
            square.column = landscape.columns - 1 - square.column;
        if (isVertical)
            square = transposed(square);
    }
    if (!fromCorner)
        std::ranges::reverse(path);
    known = add(size, std::move(path), entry);
    return *known;
}

} // namespace kt
