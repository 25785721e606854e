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
    struct Abandoned {
        QString path;
        /// The file that the work belongs to. It is empty if the work was never saved.
        QString originalPath;
    };

    RecoveryCopy(Savable& document, const QString& folder);
    /// A program that ends normally has asked about its work, so the copy is removed.
    ~RecoveryCopy() override;

    /// Returns the newest abandoned copy, and locks it if that is possible.
    std::optional<Abandoned> claimAbandoned();
    /// Removes the copy that was claimed, once this program's own is up to date.
    void removeAbandoned();

    bool isWriting() const { return m_writes->isRunning(); }
    /// Says why there is no copy of the unsaved work. It is empty while all is well.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    /// The three files of one copy: the document, the name of its original, and the lock.
    struct Files {
        explicit Files(const QString& file);
        void remove();

        QString path;
        QString namePath;
        QString lockPath;
        QLockFile lock;
    };

    void update();
    void setProblem(const QString& problem);

    Savable& m_document;
    QDir m_folder;
    Files m_own;
    std::optional<Files> m_abandoned;
    bool m_isOutdated = false;
    QString m_problem;
    std::optional<WriteQueue> m_writes;
};

} // namespace kt
