#include "app/core/io/recovery_copy.h"

#include "app/core/io/output_file.h"

#include <QUuid>

namespace kt {
namespace {

std::optional<QString> hostOf(const QLockFile& lock)
{
    QString host;
    return lock.getLockInfo(nullptr, &host, nullptr) ? std::optional(host) : std::nullopt;
}

} // namespace

RecoveryCopy::Files::Files(const QString& file)
    : path(file), namePath(file + QStringLiteral(".name")), lockPath(file + QStringLiteral(".lock")), lock(lockPath)
{
    // A lock never becomes stale through age. It is valid for as long as its program runs.
    lock.setStaleLockTime(0);
}

void RecoveryCopy::Files::remove()
{
    lock.unlock();
    for (const QString& file : {path, namePath, lockPath})
        QFile::remove(file);
}

RecoveryCopy::RecoveryCopy(Savable& document, const QString& folder)
    : m_document(document), m_folder(folder),
      m_own(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"))),
      m_writes(std::in_place)
{
    connect(&document, &Savable::fileStatusChanged, this, &RecoveryCopy::update);
    connect(&*m_writes, &Job::failed, this, &RecoveryCopy::setProblem);
    connect(&*m_writes, &WriteQueue::emptied, this, [this] {
        if (m_isOutdated)
            update();
    });
}

RecoveryCopy::~RecoveryCopy()
{
    // Destroying the queue waits for any pending write, which would otherwise create the removed file again.
    m_writes.reset();
    m_own.remove();
}

void RecoveryCopy::update()
{
    // Changes that arrive during a write are written together when that write ends.
    m_isOutdated = isWriting();
    if (m_isOutdated)
        return;
    if (!m_document.hasUnsavedWork()) {
        m_own.remove();
        setProblem({});
        return;
    }
    // If the folder cannot be created, the write below fails and reports the problem.
    if (!m_own.lock.isLocked() && m_folder.mkpath(QStringLiteral(".")))
        m_own.lock.tryLock();
    const auto write = [writeDocument = m_document.prepareSave(m_own.path).write, namePath = m_own.namePath,
                        name = m_document.filePath()](const Monitor& monitor) {
        writeDocument(monitor);
        writeBytes(namePath, name.toUtf8());
    };
    m_writes->enqueue(write, this, [this] { setProblem({}); });
}

void RecoveryCopy::setProblem(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

/// Finds a copy of unsaved work that no running program owns. A lock proves that a copy is in use only if it was made
/// on this host, in a writable folder (where a stale lock would have been removed). Any other copy is abandoned.
std::optional<RecoveryCopy::Abandoned> RecoveryCopy::claimAbandoned()
{
    // A trial lock shows whether locks work in this folder, and under which name they record this host.
    QLockFile trial(m_own.lockPath + QStringLiteral(".test"));
    const auto thisHost = trial.tryLock() ? hostOf(trial) : std::nullopt;
    for (const QFileInfo& file : m_folder.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        Files& copy = m_abandoned.emplace(file.filePath());
        if (copy.lock.tryLock() || !thisHost || hostOf(copy.lock) != thisHost) {
            QFile name(copy.namePath);
            return Abandoned{copy.path, name.open(QFile::ReadOnly) ? QString::fromUtf8(name.readAll()) : QString()};
        }
    }
    m_abandoned.reset();
    return std::nullopt;
}

void RecoveryCopy::removeAbandoned()
{
    // If another write has begun, wait for that too: only the last write holds all of the recovered work.
    m_writes->afterWrites(this, [this] {
        if (isWriting()) {
            removeAbandoned();
            return;
        }
        m_abandoned.value().remove();
        m_abandoned.reset();
    });
}

} // namespace kt
