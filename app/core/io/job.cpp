#include "app/core/io/job.h"

#include "app/core/io/failure.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

namespace kt {
namespace {

int runningJobs = 0;

} // namespace

Job::Job(QObject* parent) : QObject(parent)
{
    // With one thread, writes stay in order, and a new task cannot take memory while a cancelled one still runs.
    m_thread.setMaxThreadCount(1);
}

Job::~Job()
{
    runningJobs -= m_isRunning ? 1 : 0;
}

bool Job::isAnyRunning()
{
    return runningJobs > 0;
}

QFuture<Job::TaskResult> Job::launch(const QObject* context, Work work, std::function<void(const TaskResult&)> ended)
{
    static constexpr double resolution = 1000;
    auto* watcher = new QFutureWatcher<TaskResult>(this);
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this,
            [this](int value) { emit progressed(value / resolution); });
    connect(watcher, &QFutureWatcherBase::finished, this,
            [watcher, receiver = QPointer(context), ended = std::move(ended)] {
                watcher->deleteLater();
                TaskResult taskResult = watcher->isCanceled() ? TaskResult() : watcher->result();
                if (!receiver)
                    taskResult.deliver = nullptr;
                ended(taskResult);
            });

    watcher->setFuture(QtConcurrent::run(&m_thread, [work = std::move(work)](QPromise<TaskResult>& promise) {
        const Monitor monitor{[&] { return promise.isCanceled(); },
                              [&](double fraction) { promise.setProgressValue(qRound(fraction * resolution)); }};
        promise.setProgressRange(0, qRound(resolution));
        try {
            promise.addResult(TaskResult{.deliver = work(monitor)});
        } catch (...) {
            // A cancelled promise ignores results, so the Cancelled exception is never reported as a failure.
            promise.addResult(TaskResult{.failure = messageOf(std::current_exception())});
        }
    }));
    return watcher->future();
}

void Job::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) == running)
        return;
    runningJobs += running ? 1 : -1;
    emit runningChanged(running);
}

} // namespace kt
