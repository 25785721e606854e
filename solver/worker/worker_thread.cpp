#include "solver/worker/worker_thread.h"

namespace kt {

WorkerThread::WorkerThread()
{
    m_thread.setObjectName(QStringLiteral("solver"));
    m_worker.moveToThread(&m_thread);
    m_thread.start();
}

WorkerThread::~WorkerThread()
{
    cancel();
    m_thread.quit();
    m_thread.wait();
}

void WorkerThread::cancel()
{
    m_current = RunId{static_cast<std::uint32_t>(m_current) + 1};
    m_worker.setCurrent(m_current);
    QMetaObject::invokeMethod(&m_worker, &Worker::forget);
}

RunId WorkerThread::begin(const RunSetup& setup)
{
    cancel();
    QMetaObject::invokeMethod(&m_worker, [this, run = m_current, setup] { m_worker.begin(run, setup); });
    return m_current;
}

void WorkerThread::moveTowards(const SeekRequest& seek)
{
    QMetaObject::invokeMethod(&m_worker, [this, run = m_current, seek] { m_worker.moveTowards(run, seek); });
}

} // namespace kt
