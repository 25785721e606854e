#pragma once

#include "solver/support/monitor.h"

#include <QObject>

namespace kt {

/// The interface through which a document is saved, checked for unsaved work, and copied for recovery.
class Savable : public QObject {
    Q_OBJECT

public:
    struct Save {
        /// Writes the file. It is meant to run on a background thread.
        std::function<void(const Monitor&)> write;
        /// Marks the document as saved. Call it after a successful write, unless that was only a backup for crashes.
        std::function<void()> markSaved;
    };

    /// Returns the file that the document was opened from or saved to, or an empty string.
    virtual QString filePath() const = 0;
    virtual QString suggestedFileName() const = 0;
    virtual QString saveDialogTitle() const = 0;
    virtual bool hasUnsavedWork() const = 0;
    virtual QString unsavedWorkQuestion() const = 0;
    /// Prepares to save the document as it is at this moment. Later edits do not change what is written.
    virtual Save prepareSave(const QString& path) = 0;

signals:
    /// Emitted when the document has been edited, replaced or saved.
    void fileStatusChanged();
};

} // namespace kt
