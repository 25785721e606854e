#include "solver/proof/existence.h"

#include "solver/board/padded_grid.h"
#include "solver/proof/condition_proofs.h"

#include <queue>

namespace kt {
namespace {

using Cause = Impossible::Cause;

/// Returns the size with its shorter side as the rows, so that 3 x 5 and 5 x 3 need only one rule.
BoardSize landscape(BoardSize size)
{
    return size.rows <= size.columns ? size : transposed(size);
}

/// Returns two squares that no moves connect, if a board without holes is too narrow to be connected.
std::vector<Square> disconnectedPair(BoardSize size)
{
    if (size == BoardSize{3, 3})
        return {{0, 0}, {1, 1}};
    if (landscape(size).rows < 3 && size.area() > 1)
        return {{0, 0}, size.squareAt(1)};
    return {};
}

std::optional<Cause> ruleForRectangle(BoardSize size, Ending ending)
{
    if (ending == Ending::Closed && (size.rows == 4 || size.columns == 4))
        return Cause::FourWideClosed;
    if (size == BoardSize{3, 5} || size == BoardSize{3, 6} || size == BoardSize{4, 4} ||
        (ending == Ending::Closed && size == BoardSize{3, 8}))
        return Cause::KnownBySearch;
    return std::nullopt;
}

std::optional<Cause> ruleForRectangle(BoardSize size, Square start)
{
    if (isOnInnerLineOfFour(size, start))
        return Cause::FourWideInnerStart;
    if (size != landscape(size))
        start = transposed(start);
    if ((landscape(size) == BoardSize{3, 7} && start == Square{1, 3}) ||
        (landscape(size) == BoardSize{3, 8} && (start == Square{1, 2} || start == Square{1, 5})))
        return Cause::KnownBySearch;
    return std::nullopt;
}

} // namespace

Existence::Existence(Board board, const Monitor& monitor) : m_board(std::move(board))
{
    const int area = m_board.size().area();
    static_assert(static_cast<int>(Colour::Even) == 0);
    m_colourCounts = {(area + 1) / 2, area / 2};
    for (const Square square : m_board.blocked())
        --m_colourCounts[static_cast<int>(colourOf(square))];
    if (!m_board.hasBlocked())
        m_disconnectedPair = disconnectedPair(m_board.size());
    else if (m_board.freeCount() > 0)
        findObstacles(monitor);
}

void Existence::findObstacles(const Monitor& monitor)
{
    constexpr int pollInterval = 1 << 16;
    const PaddedGrid grid(m_board.size());
    const auto jumps = grid.jumps();
    auto cells = grid.onwardCounts(m_board);
    for (auto at = cells.begin(); m_deadEnds.size() < 3 && (at = std::find(at, cells.end(), 1)) != cells.end(); ++at)
        m_deadEnds.push_back(grid.squareOf(static_cast<int>(at - cells.begin())));

    const Square origin = m_board.firstFree().value();
    std::queue<PaddedGrid::Cell> frontier({grid.cellOf(origin)});
    cells[frontier.front()] |= PaddedGrid::takenBit;
    for (int reached = 1; !frontier.empty(); frontier.pop(), ++reached) {
        if (reached % pollInterval == 0 && monitor.shouldStop())
            return;
        for (const PaddedGrid::Cell jump : jumps) {
            if (std::uint8_t& cell = cells[frontier.front() + jump]; cell < PaddedGrid::takenBit) {
                cell |= PaddedGrid::takenBit;
                frontier.push(frontier.front() + jump);
            }
        }
    }
    const auto left = std::ranges::find_if(cells, [](std::uint8_t cell) { return cell < PaddedGrid::takenBit; });
    if (left != cells.end())
        m_disconnectedPair = {origin, grid.squareOf(static_cast<int>(left - cells.begin()))};
}

std::optional<Cause> Existence::causeForBoard(Ending ending) const
{
    const int surplus = std::abs(countOf(Colour::Even) - countOf(Colour::Odd));
    if (!m_disconnectedPair.empty())
        return Cause::Unreachable;
    if (surplus > 1)
        return Cause::UnevenColours;
    if (ending == Ending::Closed) {
        if (surplus == 1)
            return m_board.freeCount() == 1 ? Cause::SingleSquare : Cause::UnevenColoursForClosed;
        // A board of only two squares, a knight's move apart, has a closed tour although both squares are dead ends.
        if (!m_deadEnds.empty() && m_board.freeCount() > 2)
            return Cause::DeadEndInClosed;
    }
    if (m_deadEnds.size() > 2)
        return Cause::TooManyDeadEnds;
    return m_board.hasBlocked() ? std::nullopt : ruleForRectangle(landscape(m_board.size()), ending);
}

std::optional<Cause> Existence::causeForStart(Square start) const
{
    const int count = m_board.freeCount();
    if (2 * countOf(colourOf(start)) < count)
        return Cause::StartOnRarerColour;
    if (std::ssize(m_deadEnds) - std::ranges::count(m_deadEnds, start) > 1)
        return Cause::TooManyDeadEnds;
    for (const Square last : m_deadEnds) {
        if (last != start && (colourOf(last) == colourOf(start)) != (count % 2 == 1))
            return Cause::DeadEndColour;
    }
    return m_board.hasBlocked() ? std::nullopt : ruleForRectangle(m_board.size(), start);
}

Impossible Existence::proof(Cause cause, std::optional<Square> start) const
{
    Impossible proof{cause, {}, std::ranges::max(m_colourCounts), std::ranges::min(m_colourCounts)};
    if (cause == Cause::Unreachable)
        proof.squares = m_disconnectedPair;
    if (cause == Cause::TooManyDeadEnds || cause == Cause::DeadEndInClosed || cause == Cause::DeadEndColour)
        std::ranges::copy_if(m_deadEnds, std::back_inserter(proof.squares), [&](Square end) { return end != start; });
    return proof;
}

std::optional<Impossible> Existence::against(Ending ending) const
{
    const auto cause = causeForBoard(ending);
    return cause ? std::optional(proof(*cause, std::nullopt)) : std::nullopt;
}

std::optional<Impossible> Existence::against(Ending ending, Square start) const
{
    const auto cause = causeForStart(start);
    if (auto general = against(ending); general || !cause)
        return general;
    return proof(*cause, start);
}

bool Existence::rulesOut(Ending ending, Square start) const
{
    return causeForBoard(ending) || causeForStart(start);
}

std::optional<Impossible> Existence::against(const Puzzle& puzzle) const
{
    auto proof = puzzle.start ? against(puzzle.ending, *puzzle.start) : against(puzzle.ending);
    return proof ? proof : againstConditions(puzzle);
}

bool Existence::rulesOut(const Puzzle& puzzle, Square start) const
{
    if (rulesOut(puzzle.ending, start))
        return true;
    return puzzle.conditions.any() && (puzzle.forbids(1, start) || againstConditions(puzzle.startingAt(start)));
}

} // namespace kt
