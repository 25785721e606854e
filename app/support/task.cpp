#include "app/support/task.h"

#include "app/support/failure.h"

#include <QThread>

namespace kt {

Task::Task(QObject* parent) : QObject(parent)
{
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { emit progressed(m_current->progress); });
}

Task::~Task()
{
    blockSignals(true);
    cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Task::cancel()
{
    if (!m_current)
        return;
    m_current->cancelled = true;
    m_current.reset();
    m_progressTimer.stop();
    emit runningChanged(false);
}

void Task::launch(std::function<void(const Monitor&)> work, std::function<void()> done)
{
    cancel();
    const auto state = std::make_shared<State>();
    QThread* thread = QThread::create([this, state, work = std::move(work)] {
        // Many quick restarts must not all hold a large board's memory at once.
        const std::lock_guard turn(m_turn);
        if (state->cancelled)
            return;
        try {
            work({[&] { return state->cancelled.load(); }, [&](double fraction) { state->progress = fraction; }});
        } catch (const Failure& failure) {
            state->failure = failure.message();
        } catch (const std::bad_alloc&) {
            state->failure = tr("There is not enough memory for that.");
        } catch (const Cancelled&) {
            // Only a cancelled task throws this, and nobody waits for its result.
        }
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, state, done = std::move(done)] {
        thread->wait();
        thread->deleteLater();
        if (state != m_current)
            return;
        cancel();
        if (state->failure)
            emit failed(*state->failure);
        else
            done();
    });
    m_current = state;
    m_progressTimer.start();
    thread->start();
    emit runningChanged(true);
}

} // namespace kt
