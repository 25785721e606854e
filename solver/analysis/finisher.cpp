#include "solver/analysis/finisher.h"

#include "solver/problem/work_meter.h"

namespace kt {

std::size_t Finisher::sharedWithWitness(std::span<const Square> path) const
{
    std::size_t shared = 0;
    while (m_witness && shared < path.size() &&
           m_witness->numberAt(path[shared]) == static_cast<MoveNumber>(shared + 1))
        ++shared;
    return shared;
}

bool Finisher::canFinish(std::span<const Square> path)
{
    if (sharedWithWitness(path) == path.size())
        return true;
    const Solution solution = finish({m_puzzle}, path, m_budget.asMonitor());
    if (std::holds_alternative<GaveUp>(solution))
        throw WorkMeter::Stopped(m_budget.stopCause().value_or(StopCause::TimeLimit));
    if (tourOf(solution))
        m_witness = tourOf(solution);
    return tourOf(solution) != nullptr;
}

bool Finisher::canFinishAfter(std::span<const Square> path, Square next)
{
    std::vector<Square> longer(path.begin(), path.end());
    longer.push_back(next);
    return canFinish(longer);
}

/// If no tour begins with a path, none begins with an extension of it, so a binary search finds the first fatal move.
std::optional<MoveNumber> Finisher::firstMistake(std::span<const Square> path)
{
    if (canFinish(path))
        return std::nullopt;
    std::size_t lost = path.size();
    while (sharedWithWitness(path) + 1 < lost) {
        const std::size_t middle = (sharedWithWitness(path) + lost) / 2;
        if (!canFinish(path.first(middle)))
            lost = middle;
    }
    return static_cast<MoveNumber>(lost);
}

} // namespace kt
