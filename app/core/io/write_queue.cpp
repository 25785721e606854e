#include "app/core/io/write_queue.h"

namespace kt {

QFuture<void> WriteQueue::enqueue(std::function<void(const Monitor&)> write, const QObject* context,
                                  std::function<void()> written)
{
    ++m_pending;
    setRunning(true);
    Work work = [write = std::move(write), written = std::move(written)](const Monitor& monitor) {
        write(monitor);
        return written;
    };
    return QFuture<void>(launch(context, std::move(work), [this](const TaskResult& taskResult) {
        m_allSucceeded = m_allSucceeded && !taskResult.failure;
        setRunning(--m_pending > 0);
        if (taskResult.failure)
            emit failed(*taskResult.failure);
        else if (taskResult.deliver)
            taskResult.deliver();
        if (m_pending == 0)
            emit emptied(std::exchange(m_allSucceeded, true));
    }));
}

void WriteQueue::afterWrites(QObject* context, std::function<void()> callback) const
{
    if (m_pending == 0) {
        callback();
        return;
    }
    const auto proceed = [callback = std::move(callback)](bool allSucceeded) {
        if (allSucceeded)
            callback();
    };
    connect(this, &WriteQueue::emptied, context, proceed, Qt::SingleShotConnection);
}

} // namespace kt
