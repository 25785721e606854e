#include "app/core/io/recovery_copy.h"

#include <QUuid>

namespace kt {

RecoveryCopy::LockedFile::LockedFile(const QString& file) : path(file), lock(file + QStringLiteral(".lock"))
{
    // A lock holds for as long as its program runs, however long that is.
    lock.setStaleLockTime(0);
}

RecoveryCopy::RecoveryCopy(Savable& document, const QString& folder)
    : m_document(document), m_folder(folder),
      m_own(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".json"))),
      m_writes(std::in_place)
{
    connect(&document, &Savable::fileStatusChanged, this, &RecoveryCopy::update);
    connect(&*m_writes, &Job::failed, this, [this](const QString& message) {
        emit failed(tr("There is no recovery copy of your work. %1").arg(message));
    });
    connect(&*m_writes, &WriteQueue::emptied, this, [this] {
        if (m_isOutdated)
            update();
    });
}

RecoveryCopy::~RecoveryCopy()
{
    // This waits for a write that would bring the file back.
    m_writes.reset();
    QFile::remove(m_own.path);
}

void RecoveryCopy::update()
{
    // Changes that come faster than the disk are written together.
    m_isOutdated = isWriting();
    if (m_isOutdated)
        return;
    if (m_document.hasUnsavedWork()) {
        // If the folder cannot be made, the write says so.
        if (!m_own.lock.isLocked() && m_folder.mkpath(QStringLiteral(".")))
            m_own.lock.tryLock();
        m_writes->enqueue(m_document.prepareSave(m_own.path).write, this, [] {});
    } else if (m_own.lock.isLocked()) {
        QFile::remove(m_own.path);
        m_own.lock.unlock();
    }
}

std::optional<QString> RecoveryCopy::claimAbandoned()
{
    for (const QFileInfo& file : m_folder.entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        if (m_abandoned.emplace(file.filePath()).lock.tryLock())
            return file.filePath();
    }
    m_abandoned.reset();
    return std::nullopt;
}

void RecoveryCopy::removeAbandoned()
{
    m_writes->afterWrites(this, [this] {
        QFile::remove(m_abandoned.value().path);
        m_abandoned.reset();
    });
}

} // namespace kt
