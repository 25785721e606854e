#pragma once

#include "solver/worker/worker.h"

#include <QThread>

namespace kt {

/// Owns a Worker and its thread, numbers the runs, and on destruction stops the work and joins the thread.
class WorkerThread {
public:
    WorkerThread();
    ~WorkerThread();
    Q_DISABLE_COPY_MOVE(WorkerThread)

    /// Returns the worker, so that the caller can connect to its signals.
    const Worker* worker() const { return &m_worker; }
    RunId current() const { return m_current; }

    /// Cancels the current run, starts a new one, and returns the new run's number.
    RunId begin(const RunSetup& setup);
    void moveTowards(const SeekRequest& seek);
    void cancel();

private:
    QThread m_thread;
    Worker m_worker;
    RunId m_current{};
};

} // namespace kt
