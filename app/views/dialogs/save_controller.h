#pragma once

#include "app/core/io/file_stamp.h"
#include "app/core/io/recovery_copy.h"
#include "app/core/settings/settings.h"

namespace kt {

/// Saves a document, and asks the questions that keep its work from being lost.
class SaveController final : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;
    /// Opens a recovery copy, and then calls back.
    using Recover = std::function<void(const RecoveryCopy::Abandoned&, const Callback&)>;

    SaveController(Savable& document, WriteQueue& writes, Settings& settings, QWidget* window);

    void save(const Callback& saved = [] {});
    void saveAs(const Callback& saved = [] {});
    /// So that saving can tell whether another program has changed the file since it was opened.
    void noteOpened(const QString& path, const FileStamp& stamp);

    /// Calls back once every write has succeeded, and any unsaved work has been saved or given up.
    void whenWorkIsSafe(const Callback& proceed);
    /// Asks what to do with the work of an earlier run that ended without saving it, if there is any.
    void offerRecovery(RecoveryCopy& recovery, const QString& question, const Recover& recover);

signals:
    void aboutToAsk();
    void aboutToSave();
    void reported(const QString& message);

private:
    void saveTo(const QString& path, const Callback& saved);
    void askAboutWork(const Callback& proceed);

    Savable& m_document;
    WriteQueue& m_writes;
    Settings& m_settings;
    QWidget* m_window;
    /// Each file as it was last read or written here. During a save its stamp is about to change.
    std::map<QString, FileStamp> m_stamps;
    bool m_isSaving = false;
    bool m_isAsking = false;
};

} // namespace kt
