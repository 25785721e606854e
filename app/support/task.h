#pragma once

#include "solver/support/monitor.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

namespace kt {

/// Does one slow thing at a time off the GUI thread. Starting another cancels the one before, whose result is dropped.
class Task final : public QObject {
    Q_OBJECT

public:
    explicit Task(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~Task() override;

    /// `work` takes a Monitor and runs on another thread, so it must own all that it uses. `done` takes its result on
    /// this thread, unless it was cancelled or threw a Failure.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Monitor&>>>();
        launch([work = std::move(work), result](const Monitor& monitor) { result->emplace(work(monitor)); },
               [done = std::move(done), result] { done(std::move(**result)); });
    }

    void cancel();
    bool isRunning() const { return m_current != nullptr; }

signals:
    void runningChanged(bool running);
    void progressed(double fraction);
    void failed(const QString& message);

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
        std::optional<QString> failure;
    };

    void launch(std::function<void(const Monitor&)> work, std::function<void()> done);

    std::shared_ptr<State> m_current;
    std::mutex m_turn;
    QTimer m_progressTimer;
};

} // namespace kt
