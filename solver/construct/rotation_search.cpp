#include "solver/construct/rotation_search.h"

namespace kt {
namespace {

/// On a board with more squares than this, random choices would leave unvisited squares far apart. So on such a board,
/// ties go to the move nearest the edge, and the end of a stuck path is moved towards an unvisited square.
constexpr int maxUnsteeredArea = 400;
/// If the path is still stuck after this many rotations (reversals of its tail), its end is steered to another square.
constexpr StepCount rotationsPerTarget = 2000;

} // namespace

RotationSearch::RotationSearch(const PathProblem& problem, Random& random, WorkMeter& meter)
    : m_random(random), m_meter(meter), m_grid(problem.board.size()), m_jumps(m_grid.jumps()), m_problem(problem),
      m_initialOnward(m_grid.onwardCounts(problem.board))
{
    if (problem.end != problem.start)
        m_lastSquare = problem.end;
    const bool mayHaveDeadEnd = !problem.home && problem.board.hasBlocked();
    for (Cell cell = 0; mayHaveDeadEnd && cell < m_grid.cellCount() && !m_lastSquare; ++cell) {
        if (m_initialOnward[cell] == 1 && cell != m_grid.cellOf(problem.start))
            m_lastSquare = m_grid.squareOf(cell);
    }
    if (m_lastSquare) {
        m_problem = {problem.board.withBlocked({&*m_lastSquare, 1}), problem.start, m_lastSquare};
        m_initialOnward = m_grid.onwardCounts(m_problem.board);
    }
}

std::optional<std::vector<Square>> RotationSearch::attempt(StepCount rotations, std::int64_t maxWork)
{
    const bool steers = m_grid.size().area() > maxUnsteeredArea;
    const std::int64_t workBefore = m_meter.workDone();
    m_onward = m_initialOnward;
    m_numbers.assign(m_onward.size(), 0);
    m_path.clear();
    m_path.reserve(m_problem.board.freeCount());
    visit(m_grid.cellOf(m_problem.start));

    for (StepCount stuckFor = 0; std::ssize(m_path) < m_problem.board.freeCount() || !isUsableEnd(m_path.back());) {
        const bool extended = extend();
        if (m_meter.workDone() - workBefore > maxWork)
            return std::nullopt;
        stuckFor = extended ? 0 : stuckFor + 1;
        if (steers && stuckFor % rotationsPerTarget == 1)
            chooseTarget();
        if (!extended && (--rotations < 0 || !rotate()))
            return std::nullopt;
    }

    std::vector<Square> path(m_path.size());
    std::ranges::transform(m_path, path.begin(), [this](Cell cell) { return m_grid.squareOf(cell); });
    if (m_lastSquare)
        path.push_back(*m_lastSquare);
    return path;
}

void RotationSearch::visit(Cell cell)
{
    m_path.push_back(cell);
    m_numbers[cell] = static_cast<MoveNumber>(m_path.size());
    m_onward[cell] |= PaddedGrid::takenBit;
    for (const Cell jump : m_jumps)
        --m_onward[cell + jump];
    m_meter.step();
}

bool RotationSearch::extend()
{
    const Cell end = m_path.back();
    if ((m_onward[end] & PaddedGrid::onwardBits) == 0)
        return false;
    const BoardSize size = m_grid.size();
    std::uint64_t randomBits = m_random.next();
    // On a small board, one move in eight is random. Otherwise different seeds would give the same few tours.
    const bool ignoresRanking = size.area() <= maxUnsteeredArea && randomBits % 8 == 0;
    std::int64_t lowest = INT64_MAX;
    Cell chosen = end;
    for (const Cell jump : m_jumps) {
        randomBits >>= 7U;
        const Cell cell = end + jump;
        if (m_onward[cell] >= PaddedGrid::takenBit)
            continue;
        const std::int64_t distance =
            size.area() > maxUnsteeredArea ? squaredLength(size.fromCentre(m_grid.squareOf(cell))) : 0;
        const std::int64_t rank = (ignoresRanking ? 0 : std::int64_t{m_onward[cell]} << 40) - distance * 128 +
                                  static_cast<std::int64_t>(randomBits % 128);
        if (rank < lowest) {
            lowest = rank;
            chosen = cell;
        }
    }
    visit(chosen);
    return true;
}

/// Says whether a path that ends on this cell can be extended or, if it covers the board, is allowed to end there.
bool RotationSearch::isUsableEnd(Cell end) const
{
    if (std::ssize(m_path) < m_problem.board.freeCount())
        return (m_onward[end] & PaddedGrid::onwardBits) != 0;
    return !m_problem.home || isKnightMove(m_grid.squareOf(end), *m_problem.home);
}

/// Chooses a nearby unvisited square to move the path's end towards or, if none is left, the square to finish next to.
/// Reversing the path's tail keeps the colour of its end, so only a square of the other colour can be visited next.
void RotationSearch::chooseTarget()
{
    const Square end = m_grid.squareOf(m_path.back());
    m_target = m_problem.home.value_or(end);
    std::int64_t nearest = INT64_MAX;
    m_meter.work(m_grid.cellCount() / 4);
    for (Cell cell = 0; cell < m_grid.cellCount(); ++cell) {
        if (m_onward[cell] >= PaddedGrid::takenBit || colourOf(m_grid.squareOf(cell)) == colourOf(end))
            continue;
        const std::int64_t distance = squaredLength(m_grid.squareOf(cell) - end) * (1 + m_random.below(8));
        if (distance < nearest) {
            nearest = distance;
            m_target = m_grid.squareOf(cell);
        }
    }
}

bool RotationSearch::rotate()
{
    const Cell end = m_path.back();
    const bool steered = m_grid.size().area() > maxUnsteeredArea && m_random.below(3) != 0;
    std::int64_t lowest = INT64_MAX;
    MoveNumber pivot = 0;
    for (const Cell jump : m_jumps) {
        const MoveNumber number = m_numbers[end + jump];
        if (number == 0 || number + 1 >= std::ssize(m_path))
            continue;
        const Cell newEnd = m_path[number];
        std::int64_t rank = steered ? squaredLength(m_grid.squareOf(newEnd) - m_target) : m_random.below(1024);
        if (isUsableEnd(newEnd))
            rank = -1;
        else if (newEnd == m_previousEnd)
            rank = INT32_MAX;
        if (rank < lowest) {
            lowest = rank;
            pivot = number;
        }
    }
    if (pivot == 0)
        return false;
    m_previousEnd = end;
    std::reverse(m_path.begin() + pivot, m_path.end());
    for (MoveNumber index = pivot; index < std::ssize(m_path); ++index)
        m_numbers[m_path[index]] = index + 1;
    m_meter.work(std::ssize(m_path) - pivot);
    m_meter.step();
    return true;
}

} // namespace kt
