#pragma once

#include "app/core/io/savable.h"
#include "app/core/io/write_queue.h"

#include <QDir>
#include <QLockFile>

namespace kt {

/// Keeps a copy of the document on disk for as long as it has unsaved work, so that a crash or a signal loses nothing.
/// Each running program locks its own copy. So a copy that nobody has locked was abandoned.
class RecoveryCopy final : public QObject {
    Q_OBJECT

public:
    RecoveryCopy(Savable& document, const QString& folder);
    /// A program that ends normally has asked about its work, so the copy is removed.
    ~RecoveryCopy() override;

    /// The path of the newest abandoned copy, which no other program can then claim.
    std::optional<QString> claimAbandoned();
    /// Removes the copy that was claimed, once this program's own is up to date.
    void removeAbandoned();

    bool isWriting() const { return m_writes->isRunning(); }

signals:
    void failed(const QString& message);

private:
    struct LockedFile {
        explicit LockedFile(const QString& file);

        QString path;
        QLockFile lock;
    };

    void update();

    Savable& m_document;
    QDir m_folder;
    LockedFile m_own;
    std::optional<LockedFile> m_abandoned;
    bool m_isOutdated = false;
    std::optional<WriteQueue> m_writes;
};

} // namespace kt
