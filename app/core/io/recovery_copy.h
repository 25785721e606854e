#pragma once

#include "app/core/io/savable.h"
#include "app/core/io/write_queue.h"

#include <QDir>
#include <QLockFile>

namespace kt {

/// Keeps a copy of the document on disk for as long as it has unsaved work, so that a crash or a kill loses nothing.
/// Each running program locks its own copy, so a copy that is not locked has been abandoned.
class RecoveryCopy final : public QObject {
    Q_OBJECT

public:
    struct Abandoned {
        QString path;
        /// The file that the work belongs to. It is empty if the work was never saved.
        QString originalPath;
    };

    RecoveryCopy(Savable& document, const QString& folder);
    /// Deletes the copy of the unsaved work, because a program that ends normally has already asked the user about it.
    ~RecoveryCopy() override;

    /// Returns the newest copy of unsaved work that a crashed program left behind, and locks it if that is possible.
    std::optional<Abandoned> claimAbandoned();
    /// Removes the copy that a crashed program left behind, as soon as this program has written its own copy.
    void removeAbandoned();

    bool isWriting() const { return m_writes->isRunning(); }
    /// Returns why the copy could not be written, or an empty string if there is no problem.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();

private:
    /// The three files of one copy: the document, a file that holds the path of the original, and the lock file.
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
