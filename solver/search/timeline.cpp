#include "solver/search/timeline.h"

namespace kt {
namespace {

/// One step backwards takes about as long as this many steps forwards.
constexpr StepCount rewindCost = 8;
/// The most squares of the path that a jump to a saved state may change. The view cannot handle more in one frame.
constexpr MoveNumber maxRestore = 1 << 21;

} // namespace

std::size_t Timeline::Checkpoint::bytes() const
{
    // The struct's size is doubled to allow for the spare capacity of the vector that holds the checkpoints.
    return 2 * sizeof(Checkpoint) + bookmark.levels.capacity() * sizeof(Level) +
           backtrackCounts.capacity() * sizeof(SquareBacktracks);
}

Timeline::Timeline(const PathProblem& problem, const SearchRules& rules, HistoryBudget budget)
    : m_search(problem, rules), m_log{BacktrackCounts(problem.board.size())},
      // The state is saved so rarely that copying the path is a small part of the work between two saves.
      m_spacing(std::max<StepCount>(budget.closestSpacing, problem.board.freeCount() / 2)),
      m_historyBudget(budget.bytes)
{
    addCheckpoint();
}

bool Timeline::isAtEnd() const
{
    return m_search.isOver() || (m_search.toursFound() >= m_toursAllowed && m_search.hasTour());
}

bool Timeline::moveTowards(Goal goal, StepCount effort)
{
    switch (goal.kind) {
    case Goal::Kind::Step: return moveTowardsStep(std::max<StepCount>(goal.value, 0), effort);
    case Goal::Kind::Level: return moveTowardsLevel(static_cast<MoveNumber>(goal.value), effort);
    case Goal::Kind::BeforeLevel:
        if (!moveTowardsLevel(static_cast<MoveNumber>(goal.value), effort))
            return false;
        return rewindUntil([] { return true; }, rewindCost);
    case Goal::Kind::PreviousDeadEnd: return rewindUntil([this] { return m_search.isAtDeadEnd(); }, effort);
    case Goal::Kind::NextDeadEnd:
        for (; effort > 0 && !isAtEnd(); effort -= rewindCost) {
            forward(1);
            if (m_search.isAtDeadEnd())
                return true;
        }
        break;
    }
    return isAtEnd();
}

bool Timeline::moveTowardsStep(StepCount target, StepCount effort)
{
    const Checkpoint& nearest = m_checkpoints[std::min(target / m_spacing, std::ssize(m_checkpoints) - 1)];
    const StepCount here = m_search.steps();
    const StepCount walk = target >= here ? target - here : (here - target) * rewindCost;
    if (target - nearest.bookmark.steps < walk) {
        const auto change = m_search.depth() + std::ssize(nearest.bookmark.levels) -
                            StepCount{2} * m_search.sharedDepth(nearest.bookmark);
        if (change <= maxRestore)
            restore(nearest);
    }
    if (target < m_search.steps())
        return rewindUntil([&] { return m_search.steps() == target; }, effort);

    const StepCount stop = m_search.steps() + std::min(effort, target - m_search.steps());
    while (m_search.steps() < stop && !isAtEnd())
        forward(stop - m_search.steps());
    return m_search.steps() == target || isAtEnd();
}

bool Timeline::moveTowardsLevel(MoveNumber level, StepCount effort)
{
    const auto isThere = [&] { return m_search.depth() <= level && m_search.justArrived(); };
    if (isThere())
        return true;
    // Find the first saved state that shares the first `level` squares of the current path. Those squares have stayed
    // in place ever since, so every later state shares them too, and a binary search works.
    const auto past = m_checkpoints.begin() + std::min(m_search.steps() / m_spacing + 1, std::ssize(m_checkpoints));
    const auto earliest = std::partition_point(m_checkpoints.begin(), past, [&](const Checkpoint& checkpoint) {
        return m_search.sharedDepth(checkpoint.bookmark) < level;
    });
    if (earliest != past && m_search.depth() - level <= maxRestore)
        restore(*earliest);
    return isThere() || rewindUntil(isThere, effort);
}

template <class Predicate>
bool Timeline::rewindUntil(Predicate isThere, StepCount effort)
{
    for (; effort > 0 && m_search.steps() > 0; effort -= rewindCost) {
        backward();
        if (isThere())
            return true;
    }
    return m_search.steps() == 0;
}

void Timeline::forward(StepCount limit)
{
    const StepCount from = m_search.steps();
    const bool isNew = from == m_profile.steps();
    limit =
        std::min({limit, isNew ? m_profile.roomInBucket() : m_profile.steps() - from, m_spacing - from % m_spacing});

    m_log.depths = {m_search.depth(), m_search.depth()};
    const Stopwatch stopwatch;
    m_search.takeSteps(limit, &m_log);
    m_unchangedLength = std::min(m_unchangedLength, m_log.depths.lowest);
    if (!isNew)
        return;
    m_solverTime += stopwatch.elapsed();
    m_profile.extend(m_search.steps() - from, m_log.depths);
    if (m_search.steps() == std::ssize(m_checkpoints) * m_spacing)
        addCheckpoint();
}

void Timeline::backward()
{
    const bool undoesBacktrack = !m_search.justArrived();
    m_search.stepBack();
    if (undoesBacktrack)
        --m_log.backtrackCounts[m_search.square()];
    m_unchangedLength = std::min(m_unchangedLength, m_search.depth());
}

void Timeline::addCheckpoint()
{
    // No state is saved if its path would take over a quarter of the memory budget. Seeking then goes step by step.
    if (m_search.depth() * sizeof(Level) > m_historyBudget / 4)
        return;
    m_checkpoints.push_back({m_search.bookmark(), m_log.backtrackCounts.list()});
    m_checkpoints.back().backtrackCounts.shrink_to_fit();
    m_historyBytes += m_checkpoints.back().bytes();
    while (m_historyBytes > m_historyBudget && m_checkpoints.size() > 1) {
        std::vector<Checkpoint> kept;
        m_historyBytes = 0;
        for (std::size_t index = 0; index < m_checkpoints.size(); index += 2) {
            m_historyBytes += m_checkpoints[index].bytes();
            kept.push_back(std::move(m_checkpoints[index]));
        }
        m_checkpoints = std::move(kept);
        m_spacing *= 2;
    }
}

void Timeline::restore(const Checkpoint& checkpoint)
{
    m_unchangedLength = std::min(m_unchangedLength, m_search.sharedDepth(checkpoint.bookmark));
    m_search.restore(checkpoint.bookmark);
    m_log.backtrackCounts.assign(checkpoint.backtrackCounts);
}

void Timeline::passBranch(Search& replay) const
{
    const MoveNumber level = replay.depth();
    const auto later = m_checkpoints.begin() + std::min(replay.steps() / m_spacing + 1, std::ssize(m_checkpoints));
    const auto past = std::partition_point(later, m_checkpoints.end(), [&](const Checkpoint& checkpoint) {
        return replay.sharedDepth(checkpoint.bookmark) == level;
    });
    if (past != later)
        replay.restore(std::prev(past)->bookmark);
    while (replay.depth() >= level)
        replay.takeSteps(m_spacing, nullptr, level - 1);
}

DepthProfile Timeline::profileOf(StepRange range) const
{
    Search replay = m_search;
    replay.restore(m_checkpoints[std::min(range.first / m_spacing, std::ssize(m_checkpoints) - 1)].bookmark);
    while (replay.steps() < range.first && !replay.isOver())
        replay.takeSteps(range.first - replay.steps());

    DepthProfile profile;
    SearchStatistics log{BacktrackCounts(m_log.backtrackCounts.size())};
    while (replay.steps() < range.last && !replay.isOver()) {
        const StepCount from = replay.steps();
        log.depths = {replay.depth(), replay.depth()};
        replay.takeSteps(std::min(profile.roomInBucket(), range.last - from), &log);
        profile.extend(replay.steps() - from, log.depths);
    }
    return profile;
}

PathEdit Timeline::takeEdit()
{
    PathEdit edit = m_search.pathAfter(m_unchangedLength);
    m_publishedLength = m_unchangedLength = m_search.depth();
    return edit;
}

} // namespace kt
