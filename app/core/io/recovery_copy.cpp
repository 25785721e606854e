#include "app/core/io/recovery_copy.h"

#include "app/core/io/output_file.h"

#include <QUuid>

namespace kt {
namespace {

bool isLockedOnThisHost(const QLockFile& lock)
{
    QString host;
    return lock.getLockInfo(nullptr, &host, nullptr) && host == QSysInfo::machineHostName();
}

} // namespace

RecoveryCopy::Files::Files(const QString& file)
    : path(file), namePath(file + QStringLiteral(".name")), lockPath(file + QStringLiteral(".lock")), lock(lockPath)
{
    // A lock holds for as long as its program runs, however long that is.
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
    // This waits for a write that would bring the file back.
    m_writes.reset();
    m_own.remove();
}

void RecoveryCopy::update()
{
    // Changes that come faster than the disk are written together.
    m_isOutdated = isWriting();
    if (m_isOutdated)
        return;
    if (!m_document.hasUnsavedWork()) {
        m_own.remove();
        setProblem({});
        return;
    }
    // If the folder cannot be made, the write says so.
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

/// A lock proves that a copy is in use only if it was made on this host, and in a folder where a stale one could have
/// been removed. In any doubt the copy is offered.
std::optional<RecoveryCopy::Abandoned> RecoveryCopy::claimAbandoned()
{
    const bool locksWork = QLockFile(m_own.lockPath + QStringLiteral(".test")).tryLock();
    for (const QFileInfo& file : m_folder.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        Files& copy = m_abandoned.emplace(file.filePath());
        if (copy.lock.tryLock() || !locksWork || !isLockedOnThisHost(copy.lock)) {
            QFile name(copy.namePath);
            return Abandoned{copy.path, name.open(QFile::ReadOnly) ? QString::fromUtf8(name.readAll()) : QString()};
        }
    }
    m_abandoned.reset();
    return std::nullopt;
}

void RecoveryCopy::removeAbandoned()
{
    // The last of several writes is the one that holds all of the recovered work.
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
