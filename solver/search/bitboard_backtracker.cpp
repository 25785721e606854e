#include "solver/search/bitboard_backtracker.h"

#include <bit>

namespace kt {
namespace {

constexpr std::uint64_t bitOf(std::ptrdiff_t square)
{
    return std::uint64_t{1} << static_cast<unsigned>(square);
}

constexpr int jumpOf(Offset offset)
{
    return offset.rows * 8 + offset.columns;
}

// Packs a set of neighbours of a square K into 13 bits, which are few enough to index a table. Rotating the bitboard
// until the up-left move is bit 0 puts the neighbours of any K on the same eight bits. Shifting the upper four of them
// down by 22 then drops them into the gaps between the lower four.
//
//          rotated                   folded
//      .   0   .   2   .         .   0   .   2   .
//      7   .   .   .  11         7   .   .   .  11
//      .   .   K   .   .         .   .   K   .   .
//     23   .   .   .  27         1   .   .   .   5
//      .  32   .  34   .         .  10   .  12   .

constexpr std::uint64_t foldedAround(std::uint64_t neighbours, std::ptrdiff_t square)
{
    const std::uint64_t rotated = std::rotr(neighbours, static_cast<int>(square) - jumpOf({2, 1}));
    return (rotated | rotated >> 22U) & (bitOf(13) - 1);
}

/// Chooses between two values without a branch. The mask must have either every bit set or none.
template <class Value>
constexpr Value select(std::uint64_t mask, Value ifSet, Value ifClear)
{
    return ifClear ^ ((ifSet ^ ifClear) & static_cast<Value>(mask));
}

} // namespace

bool BitboardBacktracker::canSolve(const PathProblem& problem, const SearchRules& rules)
{
    const BoardSize size = problem.board.size();
    return !rules.isRanked() && !rules.isWalk && rules.whatIfs.empty() && !rules.prune && !problem.end &&
           problem.clues.empty() && size.rows <= word.rows && size.columns <= word.columns;
}

BitboardBacktracker::BitboardBacktracker(const PathProblem& problem, const SearchRules& rules)
    : m_isReadingOrder(rules.moveOrder == MoveOrder())
{
    // Fill the table that gives the first move to try for each set of moves. Bit i of `places` stands for the i-th move
    // in the move order. The moves are made from a middle square, where all eight stay on the board.
    constexpr Index middle = word.indexOf({3, 3});
    std::array<SquareSet, 1U << moveCount> targets{};
    for (unsigned places = 1; places < targets.size(); ++places) {
        const int jump = jumpOf(offsetOf(rules.moveOrder[std::countr_zero(places)]));
        targets[places] = targets[places & (places - 1)] | bitOf(middle + jump);
        m_firstJump[foldedAround(targets[places], middle)] = static_cast<std::int8_t>(jump);
    }
    for (int index = 0; index < word.area(); ++index) {
        const Square square = word.squareAt(index);
        for (const Offset offset : knightOffsets) {
            if (word.contains(square + offset))
                m_neighbours[index] |= bitOf(index + jumpOf(offset));
        }
        if (!problem.home || isKnightMove(square, *problem.home))
            m_finishes |= bitOf(index);
        if (problem.board.isFree(square) && square != problem.start)
            m_freeAtStart |= bitOf(index);
    }
    m_path[1] = word.indexOf(problem.start);
}

void BitboardBacktracker::takeSteps(StepCount limit)
{
    const StepCount end = m_steps + limit;
    if (m_steps == 0 && limit > 0) {
        m_steps = 1;
        settleOn({m_freeAtStart, m_neighbours[m_path[1]] & m_freeAtStart, m_path[1], 1});
    }
    while (m_steps < end && !m_hasTour && !isExhausted()) {
        const Index forkDepth = m_forkCount > 0 ? m_forks[m_forkCount].depth : 0;
        if (m_depth > forkDepth) {
            --m_depth;
            ++m_steps;
        } else {
            // n advances allow at most n + m_depth backtracks, so `times` advances cannot pass the step limit.
            const StepCount times = std::max<StepCount>(1, (end - m_steps - m_depth) / 2);
            m_isReadingOrder ? advance<true>(times) : advance<false>(times);
        }
    }
}

/// Records the knight's arrival on `head.square`: checks for a tour, and pushes the square if it has moves to try.
void BitboardBacktracker::settleOn(const Fork& head)
{
    m_depth = static_cast<MoveNumber>(head.depth);
    m_hasTour = head.free == 0 && (m_finishes & bitOf(head.square)) != 0;
    if (head.untried != 0)
        m_forks[++m_forkCount] = head;
}

/// Searches on from the square at the top of the stack, where the knight must be. It returns just after an advance:
/// when it has made `times` advances, has completed a tour, or has no move left to try.
template <bool inReadingOrder>
void BitboardBacktracker::advance(StepCount times)
{
    Fork* const bottom = m_forks.data() + 1;
    Fork* top = m_forks.data() + m_forkCount;
    Fork at = *top;
    for (StepCount advances = 1;; ++advances) {
        // The bits are numbered in reading order, so with that move order the first move is simply the lowest bit.
        const Index square = inReadingOrder ? std::countr_zero(at.untried)
                                            : at.square + m_firstJump[foldedAround(at.untried, at.square)];
        const SquareSet rest = inReadingOrder ? at.untried & (at.untried - 1) : at.untried ^ bitOf(square);
        // The current level is always written to the stack, but is kept only if it has another move to try.
        *top = {at.free, rest, at.square, at.depth};
        top += rest != 0 ? 1 : 0;
        const Fork next{at.free ^ at.untried ^ rest, at.free & m_neighbours[square], square, at.depth + 1};
        m_path[next.depth] = square;

        const bool isTour = next.free == 0 && (m_finishes & bitOf(square)) != 0;
        if (isTour || advances >= times || (top == bottom && next.untried == 0)) {
            m_steps += 2 * advances - (next.depth - m_depth);
            m_forkCount = top - bottom;
            settleOn(next);
            return;
        }
        const std::uint64_t isStuck = std::uint64_t{0} - (next.untried == 0 ? 1 : 0);
        const Fork& back = top[-1];
        at = {select(isStuck, back.free, next.free), next.untried | (back.untried & isStuck),
              select(isStuck, back.square, next.square), select(isStuck, back.depth, next.depth)};
        top -= isStuck & 1U;
    }
}

PathEdit BitboardBacktracker::path() const
{
    const auto squareAt = [this](MoveNumber number) { return word.squareAt(static_cast<int>(m_path[number])); };
    PathEdit edit{0, std::vector<Move>(m_depth)};
    for (MoveNumber number = 1; number < m_depth; ++number)
        edit.added[number] = moveBetween(squareAt(number), squareAt(number + 1)).value();
    return edit;
}

} // namespace kt
