#pragma once

#include "app/core/io/job.h"

namespace kt {

/// Writes files in the background, one after another. Each write finishes or reports its failure. A later write never
/// cancels an earlier one, and the destructor waits for all that are left.
class WriteQueue final : public Job {
    Q_OBJECT

public:
    explicit WriteQueue(QObject* parent = nullptr) : Job(parent) {}

    /// Runs `write` on the queue's thread. If it succeeds, `written` is called on the GUI thread. Use the returned
    /// future only to let the user cancel this particular write.
    QFuture<void> enqueue(std::function<void(const Monitor&)> write, const QObject* context,
                          std::function<void()> written);

    /// Calls `callback` when no write is pending, which may be at once. It is not called if a pending write fails.
    void afterWrites(QObject* context, std::function<void()> callback) const;

signals:
    void emptied(bool allSucceeded);

private:
    int m_pending = 0;
    bool m_allSucceeded = true;
};

} // namespace kt
