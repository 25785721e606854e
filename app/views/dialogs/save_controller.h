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
    /// A function that opens a recovery copy (unsaved work that was kept after a crash), and then calls the callback.
    using Recover = std::function<void(const RecoveryCopy::Abandoned&, const Callback&)>;

    SaveController(Savable& document, WriteQueue& writes, Settings& settings, QWidget* window);

    void save(const Callback& saved = [] {});
    void saveAs(const Callback& saved = [] {});
    /// Records the time and size of a file that was just opened, so that save() can tell if another program changes it.
    void noteOpened(const QString& path, const FileStamp& stamp);

    /// Calls `proceed` once every pending write has succeeded, and the user has saved or discarded any unsaved work.
    void maybeSave(const Callback& proceed);
    /// If an earlier launch left a copy of unsaved work, as after a crash, asks whether to open or discard that copy.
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
    /// The time and size of each file when this app last opened or saved it. They are out of date during a save.
    std::map<QString, FileStamp> m_stamps;
    bool m_isSaving = false;
    bool m_isAsking = false;
};

} // namespace kt
