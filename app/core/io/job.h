#pragma once

#include "solver/support/monitor.h"

#include <QFuture>
#include <QObject>
#include <QThreadPool>

#include <optional>

namespace kt {

/// What both kinds of background job share: slow work runs on a thread of the job's own, one piece at a time, and its
/// progress and failure come back as signals. As with QObject::connect(), a callback comes with a context object, and
/// is not called once that has been destroyed.
class Job : public QObject {
    Q_OBJECT

public:
    ~Job() override;

    bool isRunning() const { return m_isRunning; }
    /// Whether any job of the program has yet to deliver its result.
    static bool isAnyRunning();

signals:
    void runningChanged(bool running);
    void progressed(double fraction);
    void failed(const QString& message);

protected:
    /// Runs on the job's thread, so it must own all that it uses. It returns what is then to be done on the GUI thread.
    using Work = std::function<std::function<void()>(const Monitor&)>;

    /// How a piece of work ended. If it was cancelled, or its context is gone, there is nothing to deliver.
    struct Ending {
        std::function<void()> deliver{};
        std::optional<QString> failure{};
    };

    explicit Job(QObject* parent);

    /// Joins a function that takes a Monitor to the one that takes its result.
    template <class Compute, class Deliver>
    static Work joined(Compute compute, Deliver deliver)
    {
        return [compute = std::move(compute), deliver = std::move(deliver)](const Monitor& monitor) {
            auto result = std::make_shared<std::invoke_result_t<Compute, const Monitor&>>(compute(monitor));
            return [deliver, result] { deliver(std::move(*result)); };
        };
    }

    /// `ended` is called on this thread, unless the job is destroyed first.
    QFuture<Ending> launch(const QObject* context, Work work, std::function<void(const Ending&)> ended);
    void setRunning(bool running);

private:
    /// Its destructor waits for the work.
    QThreadPool m_thread;
    bool m_isRunning = false;
};

} // namespace kt
