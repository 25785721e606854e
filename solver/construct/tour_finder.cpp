#include "solver/construct/tour_finder.h"

#include <stdexcept>

namespace kt {

TourFinder::TourFinder(const PathProblem& problem, Random& random)
    : m_problem(problem), m_rotations(problem, random),
      m_exact(problem, {.ranking = rankingOf(Heuristic::WarnsdorffRandom), .prune = true, .seed = Seed{random.next()}})
{
}

std::optional<std::vector<Square>> TourFinder::takeTurn(const Monitor& monitor)
{
    constexpr StepCount longestExactTurn = 1 << 16;
    const StepCount turn = StepCount{4} * m_problem.board.freeCount();
    if (auto path = m_rotations.attempt(turn, monitor))
        return path;
    m_exact.takeSteps(std::min(turn, longestExactTurn));
    if (!m_exact.hasTour())
        return std::nullopt;
    Trail trail(m_problem.board.size(), m_problem.start);
    trail.apply(m_exact.path());
    return trail.firstSquares(trail.length());
}

std::vector<Square> solveSmall(const PathProblem& problem, Random& random,
                               const std::function<bool(const std::vector<Square>&)>& accept)
{
    const Monitor unwatched;
    for (TourFinder finder(problem, random); !finder.isExhausted();) {
        if (auto path = finder.takeTurn(unwatched); path && accept(*path))
            return std::move(*path);
    }
    throw std::logic_error("a block that should have a tour has none");
}

} // namespace kt
