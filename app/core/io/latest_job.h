#pragma once

#include "app/core/io/job.h"

namespace kt {

/// A background job in which only the newest task matters. Starting a task cancels the last and drops its result.
class LatestJob final : public Job {
    Q_OBJECT

public:
    explicit LatestJob(QObject* parent = nullptr) : Job(parent) {}
    /// Cancels the running task and waits for it to stop.
    ~LatestJob() override { m_current.cancel(); }

    /// Runs `compute(monitor)` on the job's thread, and then passes its result to `deliver` on the GUI thread.
    template <class Compute, class Deliver>
    void start(Compute compute, const QObject* context, Deliver deliver)
    {
        replaceWith(context, makeWork(std::move(compute), std::move(deliver)));
    }

    void cancel();

private:
    void replaceWith(const QObject* context, Work work);

    QFuture<TaskResult> m_current;
    /// Counts starts and cancellations. A result that arrives with an older count is stale, and is dropped.
    std::uint64_t m_generation = 0;
};

} // namespace kt
