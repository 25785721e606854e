#pragma once

#include "solver/solve.h"
#include "solver/worker/run.h"

#include <QObject>

#include <atomic>
#include <exception>

namespace kt {

/// The number of a run (one playback of a search or path). Signals carry it, so receivers can ignore older runs.
enum class RunId : std::uint32_t {};

/// Describes what to play step by step: the solution of a request, a given path, or the log of a user's program.
struct RunSetup {
    Request request;
    Proofs proofs = Proofs::Thorough;
    /// If `path` is set, the request is not solved. The path is played instead, with `from` squares already placed.
    std::shared_ptr<const Tour> path{};
    MoveNumber from = 0;
    /// If `log` is set, its steps are played instead of the path or the request.
    std::shared_ptr<const LogReport> log{};
};

/// Runs the solver on its own thread. It works only when asked to, and spends at most 16 ms on each request to move to
/// another step. It is therefore never more than one answer ahead of the view, and signals cannot pile up.
///
/// It answers each begin() and moveTowards() of the current run with any number of signals that carry the run's state,
/// and then with one of finished(), refused() and failed().
class Worker final : public QObject {
    Q_OBJECT

public:
    /// A goal at most this many steps away is reached one step at a time, with a stepped() signal for each.
    static constexpr StepCount maxSingleSteps = 8;

    /// Makes `run` the current run. Work on any other run stops at once, with no answer. Any thread may call this.
    void setCurrent(RunId run) { m_current = run; }

    void begin(RunId run, const RunSetup& setup);
    void moveTowards(RunId run, const SeekRequest& seek);
    /// Frees the memory of the last run.
    void forget() { m_run.reset(); }

signals:
    /// Emitted when a single advance or backtrack has been taken or undone.
    void stepped(kt::RunId run, const kt::Frame& frame);
    /// Emitted for a run's first frame, and when the run has moved by more steps than a person could follow.
    void jumped(kt::RunId run, const kt::Frame& frame);
    /// Emitted when the work on one request ends. If `arrived` is false, repeating the request takes the run further.
    void finished(kt::RunId run, bool arrived);
    /// Emitted when there is nothing to play, because a tour is impossible or constructing gave up.
    void refused(kt::RunId run, const kt::SolveResult& result);
    /// Emitted when an exception has ended the run. The run's memory has already been freed.
    void failed(kt::RunId run, std::exception_ptr error);

private:
    void prepare(RunId run, const RunSetup& setup);
    /// Frees the run and emits failed() with the current exception. It must be called from a catch block.
    void fail(RunId run);
    bool walk(RunId run, const SeekRequest& seek);
    bool jump(RunId run, const SeekRequest& seek);

    std::atomic<RunId> m_current{};
    std::unique_ptr<Run> m_run;
};

} // namespace kt
