#include "app/views/dialogs/save_controller.h"

#include "app/views/dialogs/questions.h"

namespace kt {

SaveController::SaveController(Savable& document, WriteQueue& writes, Settings& settings, QWidget* window)
    : QObject(window), m_document(document), m_writes(writes), m_settings(settings), m_window(window)
{
    connect(&writes, &WriteQueue::emptied, this, [this] { m_isSaving = false; });
}

void SaveController::noteOpened(const QString& path, const FileStamp& stamp)
{
    m_stamps[path] = stamp;
}

void SaveController::save(const Callback& saved)
{
    const QString path = m_document.filePath();
    if (path.isEmpty()) {
        saveAs(saved);
    } else if (const auto stamp = FileStamp::of(path); stamp.exists() && stamp != m_stamps[path] && !m_isSaving) {
        emit aboutToAsk();
        Questions::confirm(
            m_window,
            tr("%1 has been changed by another program. Replace it anyway?").arg(QDir::toNativeSeparators(path)),
            [=, this] { saveTo(path, saved); });
    } else {
        saveTo(path, saved);
    }
}

void SaveController::saveAs(const Callback& saved)
{
    const QString known = m_document.filePath();
    emit aboutToAsk();
    Questions::askWhereToSave(m_window, m_document.saveDialogTitle(),
                              known.isEmpty() ? QDir(m_settings.folder.get()).filePath(m_document.suggestedFileName())
                                              : known,
                              [this, saved](const QString& path) { saveTo(path, saved); });
}

void SaveController::saveTo(const QString& path, const Callback& saved)
{
    emit aboutToSave();
    m_isSaving = true;
    const Savable::Save pending = m_document.prepareSave(path);
    m_writes.enqueue(pending.write, this, [this, markSaved = pending.markSaved, path, saved] {
        m_stamps[path] = FileStamp::of(path);
        markSaved();
        m_settings.addRecentFile(path);
        emit reported(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        saved();
    });
}

void SaveController::maybeSave(const Callback& proceed)
{
    m_writes.afterWrites(this, [this, proceed] {
        if (m_document.hasUnsavedWork())
            askToSaveChanges(proceed);
        else
            proceed();
    });
}

void SaveController::askToSaveChanges(const Callback& proceed)
{
    if (std::exchange(m_isAsking, true))
        return;
    emit aboutToAsk();
    Questions::ask(m_window, m_document.unsavedWorkQuestion(),
                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                   [this, proceed](QMessageBox::StandardButton answer) {
                       m_isAsking = false;
                       // After saving, check again: the user may have made more edits while the file was being written.
                       if (answer == QMessageBox::Save)
                           save([this, proceed] { maybeSave(proceed); });
                       else if (answer == QMessageBox::Discard)
                           proceed();
                   });
}

void SaveController::offerRecovery(RecoveryCopy& recovery, const QString& question, const Recover& recover)
{
    const auto copy = recovery.claimAbandoned();
    if (!copy)
        return;
    const auto recovered = [this, copy, &recovery] {
        // Record the user's file as unchanged only if it is not newer than the recovery copy. Otherwise Save will ask.
        if (const auto original = FileStamp::of(copy->originalPath);
            original.modified <= FileStamp::of(copy->path).modified)
            noteOpened(copy->originalPath, original);
        recovery.removeAbandoned();
    };
    Questions::ask(m_window, question, QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
                   QMessageBox::Open, [=, &recovery](QMessageBox::StandardButton answer) {
                       if (answer == QMessageBox::Open)
                           recover(*copy, recovered);
                       else if (answer == QMessageBox::Discard)
                           recovery.removeAbandoned();
                   });
}

} // namespace kt
