#include "solver/construct/tour_finder.h"

#include <stdexcept>

namespace kt {

TourFinder::TourFinder(const Puzzle& puzzle, Random& random)
    : m_puzzle(puzzle), m_rotations(puzzle, random),
      m_exact(puzzle, {.heuristic = Heuristic::WarnsdorffRandom, .prune = true, .seed = Seed{random.next()}})
{
}

std::optional<std::vector<Square>> TourFinder::takeTurn(const Monitor& monitor)
{
    constexpr StepCount longestExactTurn = 1 << 16;
    const StepCount turn = StepCount{4} * m_puzzle.board.freeCount();
    if (auto path = m_rotations.attempt(turn, monitor))
        return path;
    m_exact.takeSteps(std::min(turn, longestExactTurn));
    if (!m_exact.hasTour())
        return std::nullopt;
    Trail trail(m_puzzle.board.size(), m_puzzle.start);
    trail.apply(m_exact.pathAfter(0));
    return trail.firstSquares(trail.length());
}

std::vector<Square> solveSmall(const Puzzle& puzzle, Random& random,
                               const std::function<bool(const std::vector<Square>&)>& accept)
{
    const Monitor unwatched;
    for (TourFinder finder(puzzle, random); !finder.isExhausted();) {
        if (auto path = finder.takeTurn(unwatched); path && accept(*path))
            return std::move(*path);
    }
    throw std::logic_error("a block that should have a tour has none");
}

} // namespace kt
