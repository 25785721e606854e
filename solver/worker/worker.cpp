#include "solver/worker/worker.h"

namespace kt {

void Worker::begin(RunId run, const RunSetup& setup)
{
    forget();
    try {
        if (m_current == run)
            prepare(run, setup);
    } catch (...) {
        fail(run);
    }
}

void Worker::prepare(RunId run, const RunSetup& setup)
{
    const Puzzle& puzzle = setup.request.puzzle;
    if (setup.log) {
        m_run = logRun(setup.log);
    } else if (setup.path) {
        m_run = pathRun(puzzle.board, setup.path, setup.from);
    } else {
        const Approach chosen = chooseApproach(setup.request, setup.proofs, {[&] { return m_current != run; }});
        if (m_current != run)
            return;
        if (const auto* planned = std::get_if<PlannedSearch>(&chosen)) {
            const auto& rival = setup.request.rival;
            m_run = rival ? raceRun(planned->puzzle, planned->rules, rival->searchRules().value())
                          : searchRun(planned->puzzle, planned->rules);
        } else if (const auto& result = std::get<SolveResult>(chosen); result.tour()) {
            m_run = pathRun(puzzle.board, result.tour(), 0, result.time, result.solutions);
        } else {
            emit refused(run, result);
            return;
        }
    }
    emit jumped(run, m_run->takeFrame({}));
    emit finished(run, true);
}

void Worker::moveTowards(RunId run, const SeekRequest& seek)
{
    if (m_current != run || !m_run)
        return;
    try {
        const StepCount distance = std::abs(seek.goal.value - m_run->steps());
        const bool isNear = seek.goal.kind == Goal::Kind::Step && distance > 0 && distance <= maxSingleSteps;
        const bool arrived = isNear ? walk(run, seek) : jump(run, seek);
        if (m_current == run)
            emit finished(run, arrived);
    } catch (...) {
        fail(run);
    }
}

void Worker::fail(RunId run)
{
    forget();
    emit failed(run, std::current_exception());
}

bool Worker::walk(RunId run, const SeekRequest& seek)
{
    SeekRequest next = seek;
    while (m_run->steps() != seek.goal.value) {
        next.goal.value = m_run->steps() + (seek.goal.value > m_run->steps() ? 1 : -1);
        m_run->moveTowards(next);
        if (m_run->steps() != next.goal.value)
            break;
        emit stepped(run, m_run->takeFrame(seek.extras));
    }
    return true;
}

bool Worker::jump(RunId run, const SeekRequest& seek)
{
    constexpr Seconds frameTime = std::chrono::milliseconds(16);
    const Stopwatch stopwatch;
    bool arrived = false;
    while (!arrived && stopwatch.elapsed() < frameTime && !m_run->isFrameDue()) {
        if (m_current != run)
            return false;
        arrived = m_run->moveTowards(seek);
    }
    emit jumped(run, m_run->takeFrame(seek.extras));
    return arrived;
}

} // namespace kt
