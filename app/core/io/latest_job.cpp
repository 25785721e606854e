#include "app/core/io/latest_job.h"

namespace kt {

void LatestJob::cancel()
{
    ++m_generation;
    std::exchange(m_current, {}).cancel();
    setRunning(false);
}

void LatestJob::replaceWith(const QObject* context, Work work)
{
    m_current.cancel();
    m_current = launch(context, std::move(work), [this, generation = ++m_generation](const TaskResult& taskResult) {
        if (generation != m_generation)
            return;
        m_current = {};
        setRunning(false);
        if (taskResult.failure)
            emit failed(*taskResult.failure);
        else if (taskResult.deliver)
            taskResult.deliver();
    });
    setRunning(true);
}

} // namespace kt
