#pragma once

#include "solver/support/monitor.h"

#include <QObject>

namespace kt {

/// What saving, the question about unsaved work, and the recovery copy need to know of a document.
class Savable : public QObject {
    Q_OBJECT

public:
    struct Save {
        /// For a WriteQueue.
        std::function<void(const Monitor&)> write;
        /// For when the write has succeeded, unless it was only a copy.
        std::function<void()> markSaved;
    };

    /// The file that it came from or went to; empty if there is none.
    virtual QString filePath() const = 0;
    virtual QString suggestedFileName() const = 0;
    /// Returns a title that says what kind of document is being saved.
    virtual QString saveDialogTitle() const = 0;
    virtual bool hasUnsavedWork() const = 0;
    virtual QString unsavedWorkQuestion() const = 0;
    /// Of the document as it is at this moment, whatever happens to it before the write is done.
    virtual Save prepareSave(const QString& path) = 0;

signals:
    /// It has been edited, replaced or saved.
    void fileStatusChanged();
};

} // namespace kt
