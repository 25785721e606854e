#pragma once

#include "solver/worker/run.h"

#include <QObject>

#include <atomic>

namespace kt {

/// Runs the solver on its own thread (see WorkerThread). It works only on an seek, and for at most a frame's time on
/// each, so it is never further ahead of the view than one answer: that is the back-pressure.
///
/// Every begin() and pursue() of a current run is answered by any number of frames and then one finished() or
/// refused().
class Worker final : public QObject {
    Q_OBJECT

public:
    /// A goal this near is reached a step at a time, with a stepped() for each.
    static constexpr StepCount mostSingleSteps = 8;

    /// From any thread: work on any other run stops at once, and is not answered.
    void setCurrent(RunId run) { m_current = run; }

    void begin(RunId run, const RunSetup& order);
    void pursue(RunId run, const SeekRequest& seek);
    /// Frees the memory of the last run.
    void forget() { m_run.reset(); }

signals:
    /// One advance or backtrack was taken, or undone.
    void stepped(kt::RunId run, const kt::Frame& frame);
    /// Any number were: more than a person could follow, or none.
    void jumped(kt::RunId run, const kt::Frame& frame);
    /// If it has not arrived, the same seek will take it further.
    void finished(kt::RunId run, bool arrived);
    /// There is nothing to play: a tour is impossible, or Heuristic::Auto gave up.
    void refused(kt::RunId run, const kt::Solution& solution);

private:
    bool walk(RunId run, const SeekRequest& seek);
    bool jump(RunId run, const SeekRequest& seek);

    std::atomic<RunId> m_current{};
    std::unique_ptr<Run> m_run;
};

} // namespace kt
