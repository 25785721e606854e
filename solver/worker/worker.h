#pragma once

#include "solver/solve.h"
#include "solver/worker/run.h"

#include <QObject>

#include <atomic>
#include <exception>

namespace kt {

/// Every run has a number, so that whatever arrives from an older one can be dropped.
enum class RunId : std::uint32_t {};

/// What there is to play.
struct RunSetup {
    Request request;
    Proofs proofs = Proofs::Thorough;
    /// If set, this path is played, from after move `from`, and the request is not solved.
    std::shared_ptr<const Tour> path{};
    MoveNumber from = 0;
    /// If set, the steps of this log are played instead.
    std::shared_ptr<const LogReport> log{};
};

/// Runs the solver on its own thread (see WorkerThread). It works only when asked to, and for at most a frame's time on
/// each request, so it is never more than one answer ahead of the view, and signals cannot pile up.
///
/// Every begin() and moveTowards() of the current run is answered by any number of frames, and then by one of
/// finished(), refused() and failed().
class Worker final : public QObject {
    Q_OBJECT

public:
    /// A goal this near is reached a step at a time, with a stepped() for each.
    static constexpr StepCount maxSingleSteps = 8;

    /// From any thread: work on any other run stops at once, and is not answered.
    void setCurrent(RunId run) { m_current = run; }

    void begin(RunId run, const RunSetup& setup);
    void moveTowards(RunId run, const SeekRequest& seek);
    /// Frees the memory of the last run.
    void forget() { m_run.reset(); }

signals:
    /// One advance or backtrack was taken, or undone.
    void stepped(kt::RunId run, const kt::Frame& frame);
    /// The run has moved by more steps than a person could follow, or is at its beginning.
    void jumped(kt::RunId run, const kt::Frame& frame);
    /// It has done its share of one request. If it has not arrived, the same request will take it further.
    void finished(kt::RunId run, bool arrived);
    /// There is nothing to play: a tour is impossible, or constructing gave up.
    void refused(kt::RunId run, const kt::SolveResult& result);
    /// An exception has ended the run, whose memory is free again.
    void failed(kt::RunId run, std::exception_ptr error);

private:
    void prepare(RunId run, const RunSetup& setup);
    /// Reports the exception that is being handled.
    void fail(RunId run);
    bool walk(RunId run, const SeekRequest& seek);
    bool jump(RunId run, const SeekRequest& seek);

    std::atomic<RunId> m_current{};
    std::unique_ptr<Run> m_run;
};

} // namespace kt
