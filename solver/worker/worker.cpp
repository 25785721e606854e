#include "solver/worker/worker.h"

#include "solver/construct/solve.h"

namespace kt {

void Worker::begin(RunId run, const RunSetup& order)
{
    forget();
    const Monitor monitor{[&] { return m_current != run; }};
    if (monitor.shouldStop())
        return;

    const Request& request = order.request;
    Solution solution;
    if (order.path) {
        m_run = pathRun(request.board, order.path, order.from, {});
    } else if (request.strategy.heuristic == Heuristic::Auto) {
        solution = solve(request, monitor);
        if (solution.tour)
            m_run = pathRun(request.board, solution.tour, 0, solution.time);
    } else if (auto proof = Existence(request.board, monitor).against(request.ending, request.start);
               proof && !order.searchAnyway) {
        solution = Solution::impossible(std::move(*proof));
    } else {
        m_run = searchRun(request);
    }

    if (monitor.shouldStop())
        return;
    if (!m_run) {
        emit refused(run, solution);
        return;
    }
    emit jumped(run, m_run->takeFrame(false));
    emit finished(run, true);
}

void Worker::pursue(RunId run, const SeekRequest& seek)
{
    if (m_current != run || !m_run)
        return;
    const StepCount distance = std::abs(seek.goal.value - m_run->steps());
    const bool isNear = seek.goal.kind == Goal::Kind::Step && distance > 0 && distance <= mostSingleSteps;
    const bool arrived = isNear ? walk(run, seek) : jump(run, seek);
    if (m_current == run)
        emit finished(run, arrived);
}

bool Worker::walk(RunId run, const SeekRequest& seek)
{
    SeekRequest next = seek;
    while (m_run->steps() != seek.goal.value) {
        next.goal.value = m_run->steps() + (seek.goal.value > m_run->steps() ? 1 : -1);
        m_run->pursue(next);
        if (m_run->steps() != next.goal.value)
            break;
        emit stepped(run, m_run->takeFrame(seek.wantsStack));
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
        arrived = m_run->pursue(seek);
    }
    emit jumped(run, m_run->takeFrame(seek.wantsStack));
    return arrived;
}

} // namespace kt
