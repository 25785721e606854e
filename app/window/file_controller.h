#pragma once

#include "app/core/document/board_editor.h"
#include "app/core/io/file_names.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/recovery_copy.h"
#include "app/core/playback/run_player.h"
#include "app/core/settings/settings.h"

class QMimeData;

namespace kt {

/// Opening, pasting and saving, each off the GUI thread, and the question about unsaved work. A failure leaves the
/// board as it was.
class FileController final : public QObject {
    Q_OBJECT

public:
    FileController(TourDocument& document, RunPlayer& player, BoardEditor& editor, WriteQueue& writes,
                   Settings& settings, QWidget* window);

    LatestJob& opening() { return m_opening; }

    void askWhatToOpen();
    void open(const QString& path);
    static bool canOpen(const QMimeData* data);
    void open(const QMimeData* data);
    /// Asks what to do with the work of an earlier run that ended without saving it, if there is any.
    void offerRecovery(RecoveryCopy& recovery);

    void save()
    {
        saveThen([] {});
    }
    void saveAs()
    {
        askAndSave([] {});
    }

    /// Calls back once every write has succeeded, and any unsaved work has been saved or given up.
    void whenWorkIsSafe(const std::function<void()>& proceed);
    /// The same for a logout, and whether it may go on. Qt needs that answer at once, so this alone waits for the user.
    bool makeWorkSafeNow();

signals:
    void reported(const QString& message);
    void openingFailed();

private:
    void read(const QString& path, ReplaceDocument::Source source,
              const std::function<void(const OpenedDocument&)>& shown);
    void saveThen(const std::function<void()>& saved);
    void askAndSave(const std::function<void()>& saved);
    void saveTo(const QString& path, const std::function<void()>& saved);
    void askAboutWork(const std::function<void()>& proceed);

    TourDocument& m_document;
    RunPlayer& m_player;
    BoardEditor& m_editor;
    WriteQueue& m_writes;
    Settings& m_settings;
    QWidget* m_window;
    LatestJob m_opening;
    /// Each saved file as this window last read or wrote it. During a save its stamp is about to change.
    std::map<QString, std::optional<FileStamp>> m_stamps;
    bool m_isSaving = false;
    bool m_isAsking = false;
};

/// A name for a new file of this board, in the folder that was last used.
QString suggestedPath(const Settings& settings, BoardSize size, const QString& extension);

} // namespace kt
