#pragma once

#include "app/core/io/job.h"

namespace kt {

/// Slow work of which only the newest matters: starting another cancels the one before, whose result is dropped.
class LatestJob final : public Job {
    Q_OBJECT

public:
    explicit LatestJob(QObject* parent = nullptr) : Job(parent) {}
    /// Cancels the work and waits for it.
    ~LatestJob() override { m_current.cancel(); }

    /// `compute` takes a Monitor and runs on another thread. `deliver` takes its result on this one.
    template <class Compute, class Deliver>
    void start(Compute compute, const QObject* context, Deliver deliver)
    {
        replaceWith(context, joined(std::move(compute), std::move(deliver)));
    }

    void cancel();

private:
    void replaceWith(const QObject* context, Work work);

    QFuture<Ending> m_current;
    /// Counts starts and cancels. Work that ended just before it was replaced is known by its old number.
    std::uint64_t m_generation = 0;
};

} // namespace kt
