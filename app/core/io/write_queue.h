#pragma once

#include "app/core/io/job.h"

namespace kt {

/// Writes files one after another. Each write finishes or reports its failure: nothing that happens later replaces it,
/// and the destructor waits for all that are left.
class WriteQueue final : public Job {
    Q_OBJECT

public:
    explicit WriteQueue(QObject* parent = nullptr) : Job(parent) {}

    /// `write` takes a Monitor and runs on another thread. `written` is called on this one if it succeeds.
    /// The future is for a Cancel button that belongs to this same write, and for nothing else.
    QFuture<void> enqueue(std::function<void(const Monitor&)> write, const QObject* context,
                          std::function<void()> written);

    /// Calls back once no write is left, which may be at once. It does not if one of them fails meanwhile.
    void afterWrites(QObject* context, std::function<void()> callback) const;

signals:
    void emptied(bool allSucceeded);

private:
    int m_pending = 0;
    bool m_allSucceeded = true;
};

} // namespace kt
