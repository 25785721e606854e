#pragma once

#include "app/core/io/file_names.h"
#include "app/core/io/recovery_copy.h"
#include "app/core/settings/settings.h"

namespace kt {

/// Saves a document, and asks the questions that keep its work from being lost.
class SaveController final : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;

    SaveController(Savable& document, WriteQueue& writes, Settings& settings, QWidget* window);

    void save(const Callback& saved = [] {});
    void saveAs(const Callback& saved = [] {});
    /// So that saving can tell whether another program has changed the file since it was opened.
    void noteOpened(const QString& path, const std::optional<FileStamp>& stamp);

    /// Calls back once every write has succeeded, and any unsaved work has been saved or given up.
    void whenWorkIsSafe(const Callback& proceed);
    /// Asks what to do with the work of an earlier run that ended without saving it, if there is any. `open` is given
    /// the copy's path, and what to call once it has opened that.
    void offerRecovery(RecoveryCopy& recovery, const QString& question,
                       const std::function<void(const QString&, const Callback&)>& open);

signals:
    /// It is about to save the document, or to ask about it.
    void attentionNeeded();
    void reported(const QString& message);

private:
    void saveTo(const QString& path, const Callback& saved);
    void askAboutWork(const Callback& proceed);

    Savable& m_document;
    WriteQueue& m_writes;
    Settings& m_settings;
    QWidget* m_window;
    /// Each file as it was last read or written here. During a save its stamp is about to change.
    std::map<QString, std::optional<FileStamp>> m_stamps;
    bool m_isSaving = false;
    bool m_isAsking = false;
};

} // namespace kt
