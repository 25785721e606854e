#include "solver/starts.h"

#include "solver/problem/conflict.h"
#include "solver/solve.h"

#include <algorithm>

namespace kt {
namespace {

Solution solveFrom(const Puzzle& puzzle, Square start, Seed seed, const Budget& budget)
{
    return finish({puzzle.startingAt(start), {.seed = seed}, {budget.limits().steps}}, {&start, 1}, budget.asMonitor());
}

/// Says whether all starts give the same answer, which is so for a closed tour with no prescribed move number or end.
bool allStartsAreAlike(const Puzzle& puzzle)
{
    return puzzle.ending == Ending::Closed && puzzle.fixedMoves().empty();
}

template <class IsPossible>
std::optional<Square> draw(BoardSize size, IsPossible isPossible, Random& random)
{
    // Try random squares first, as usually half of them or more are possible starts. If that fails, list them all.
    for (int tries = 0; tries < 200; ++tries) {
        if (const Square square = size.squareAt(random.below(size.area())); isPossible(square))
            return square;
    }
    std::vector<Square> possible;
    for (int index = 0; index < size.area(); ++index) {
        if (isPossible(size.squareAt(index)))
            possible.push_back(size.squareAt(index));
    }
    return possible.empty() ? std::nullopt : std::optional(possible[random.below(static_cast<int>(possible.size()))]);
}

} // namespace

ImpossibleStarts::ImpossibleStarts(const Puzzle& puzzle, const Monitor& monitor)
    : m_puzzle(puzzle.withoutStart()), m_existence(m_puzzle.board, monitor)
{
    m_proofForAllStarts = conflictIn(m_puzzle) ? std::nullopt : m_existence.against(m_puzzle);
}

bool ImpossibleStarts::canRefine() const
{
    return !m_proofForAllStarts && !conflictIn(m_puzzle) && isWorthProvingFirst(m_puzzle);
}

void ImpossibleStarts::refine(const Budget& budget)
{
    const BoardSize size = m_puzzle.board.size();
    m_isImpossible.assign(size.area(), false);
    std::vector<bool> isKnown(size.area());
    for (int index = 0; index < size.area() && !budget.stopCause(); ++index) {
        const Square start = size.squareAt(index);
        if (isKnown[index] || !m_puzzle.board.isFree(start) || contains(start))
            continue;
        const Solution solution = solveFrom(m_puzzle, start, {}, budget);
        const auto* proof = std::get_if<Impossible>(&solution);
        if (allStartsAreAlike(m_puzzle)) {
            m_proofForAllStarts = proof ? std::optional(*proof) : std::nullopt;
            return;
        }
        m_isImpossible[index] = proof != nullptr;
        // A tour can be reversed, so its last square is a possible start too.
        if (const auto tour = tourOf(solution); tour && m_puzzle.fixedMoves().empty())
            isKnown[size.indexOf(tour->squareAt(tour->length()))] = true;
    }
}

bool ImpossibleStarts::contains(Square start) const
{
    return m_proofForAllStarts || m_existence.rulesOut(m_puzzle, start) ||
           (!m_isImpossible.empty() && m_isImpossible[m_puzzle.board.size().indexOf(start)]);
}

bool ImpossibleStarts::containsAny() const
{
    constexpr int nearCorner = 3;
    for (int index = 0; index < nearCorner * nearCorner; ++index) {
        const Square square = BoardSize{nearCorner, nearCorner}.squareAt(index);
        if (m_puzzle.board.isFree(square) && contains(square))
            return true;
    }
    return std::ranges::count(m_isImpossible, true) > 0;
}

std::optional<Square> randomStart(const Puzzle& puzzle, Seed seed, const Budget& budget)
{
    const ImpossibleStarts impossibleStarts(puzzle, budget.asMonitor());
    if (impossibleStarts.proofForAllStarts())
        return std::nullopt;
    std::vector<Square> failed;
    const auto isPossible = [&](Square square) {
        return puzzle.board.isFree(square) && !impossibleStarts.contains(square) &&
               std::ranges::count(failed, square) == 0;
    };
    Random random(seed);
    while (const auto start = draw(puzzle.board.size(), isPossible, random)) {
        if (!impossibleStarts.canRefine() || allStartsAreAlike(puzzle) ||
            outcomeOf(solveFrom(puzzle, *start, seed, budget)) != Outcome::Impossible)
            return start;
        failed.push_back(*start);
    }
    return std::nullopt;
}

} // namespace kt
