#pragma once

#include "solver/support/monitor.h"

#include <QFuture>
#include <QObject>
#include <QThreadPool>

#include <optional>

namespace kt {

/// The base class of LatestJob and WriteQueue. Slow work runs on the job's own thread, one task at a time, and its
/// progress and failure are reported by signals. As with QObject::connect(), each callback has a context object, and is
/// not called once that object has been destroyed.
class Job : public QObject {
    Q_OBJECT

public:
    ~Job() override;

    bool isRunning() const { return m_isRunning; }
    /// Says whether any job in the program has not yet delivered its result.
    static bool isAnyRunning();

signals:
    void runningChanged(bool running);
    void progressed(double fraction);
    void failed(const QString& message);

protected:
    /// A task for the job's thread, which must own all its data. It returns a callback to run on the GUI thread.
    using Work = std::function<std::function<void()>(const Monitor&)>;

    /// The outcome of a task. `deliver` is empty if the task failed or was cancelled, or its context was destroyed.
    struct TaskResult {
        std::function<void()> deliver{};
        std::optional<QString> failure{};
    };

    explicit Job(QObject* parent);

    /// Makes one Work from `compute`, which takes a Monitor, and `deliver`, which takes the result of `compute`.
    template <class Compute, class Deliver>
    static Work makeWork(Compute compute, Deliver deliver)
    {
        return [compute = std::move(compute), deliver = std::move(deliver)](const Monitor& monitor) {
            auto result = std::make_shared<std::invoke_result_t<Compute, const Monitor&>>(compute(monitor));
            return [deliver, result] { deliver(std::move(*result)); };
        };
    }

    /// Queues `work` on the job's thread. Afterwards `ended` is called on the GUI thread, if the job still exists.
    QFuture<TaskResult> launch(const QObject* context, Work work, std::function<void(const TaskResult&)> ended);
    void setRunning(bool running);

private:
    /// A pool of one thread. Its destructor waits for the tasks to end.
    QThreadPool m_thread;
    bool m_isRunning = false;
};

} // namespace kt
