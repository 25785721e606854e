#include "solver/construct/tour_finder.h"

#include <stdexcept>

namespace kt {

TourFinder::TourFinder(const PathProblem& problem, Random& random, WorkMeter& meter)
    : m_problem(problem), m_meter(meter),
      m_rotations(problem, random, meter), m_rules{.ranking = rankingOf(Heuristic::WarnsdorffRandom),
                                                   .prune = true,
                                                   .seed = Seed{random.next()}}
{
}

std::optional<std::vector<Square>> TourFinder::tryRotations(std::int64_t maxWork)
{
    return m_rotations.attempt(turn(), maxWork);
}

std::optional<std::vector<Square>> TourFinder::takeTurn()
{
    if (auto path = tryRotations())
        return path;
    if (!m_search)
        m_search.emplace(m_problem, m_rules);
    constexpr StepCount maxSearchTurn = 1 << 16;
    const StepCount before = m_search->steps();
    m_search->takeSteps(std::min(turn(), maxSearchTurn));
    m_meter.step(m_search->steps() - before);
    if (!m_search->hasTour())
        return std::nullopt;
    Trail trail(m_problem.board.size(), m_problem.start);
    trail.apply(m_search->path());
    return trail.firstSquares(trail.length());
}

std::vector<Square> solveSmall(const PathProblem& problem, Random& random,
                               const std::function<bool(const std::vector<Square>&)>& accept)
{
    WorkMeter unlimited;
    for (TourFinder finder(problem, random, unlimited); !finder.isExhausted();) {
        if (auto path = finder.takeTurn(); path && accept(*path))
            return std::move(*path);
    }
    throw std::logic_error("a block that should have a tour has none");
}

} // namespace kt
