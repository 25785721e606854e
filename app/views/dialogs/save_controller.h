#pragma once

#include "app/core/io/file_stamp.h"
#include "app/core/io/recovery_copy.h"
#include "app/core/settings/settings.h"

namespace kt {

/// Saves a document, and asks the user before unsaved work would be lost or a changed file would be overwritten.
class SaveController final : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;
    /// A function that opens a recovery copy, and then calls the callback.
    using Recover = std::function<void(const RecoveryCopy::Abandoned&, const Callback&)>;

    SaveController(Savable& document, WriteQueue& writes, Settings& settings, QWidget* window);

    void save(const Callback& saved = [] {});
    void saveAs(const Callback& saved = [] {});
    /// Records the stamp of a file that was just opened, so that save() can tell if another program changes it.
    void noteOpened(const QString& path, const FileStamp& stamp);

    /// Calls `proceed` once every pending write has succeeded, and the user has saved or discarded any unsaved work.
    void maybeSave(const Callback& proceed);
    /// If an earlier launch of the program left a recovery copy, asks whether to open it or discard it.
    void offerRecovery(RecoveryCopy& recovery, const QString& question, const Recover& recover);

signals:
    void aboutToAsk();
    void aboutToSave();
    void reported(const QString& message);

private:
    void saveTo(const QString& path, const Callback& saved);
    void askToSaveChanges(const Callback& proceed);

    Savable& m_document;
    WriteQueue& m_writes;
    Settings& m_settings;
    QWidget* m_window;
    /// The stamp of each file when it was last opened or saved here. It is out of date while a save is running.
    std::map<QString, FileStamp> m_stamps;
    bool m_isSaving = false;
    bool m_isAsking = false;
};

} // namespace kt
