#include "app/window/file_controller.h"

#include "app/core/document/opening.h"
#include "app/core/playback/document_saver.h"
#include "app/views/widgets/questions.h"

#include <QApplication>
#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace kt {

using Source = ReplaceDocument::Source;

QString suggestedPath(const Settings& settings, BoardSize size, const QString& extension)
{
    return QDir(settings.folder.get())
        .filePath(QStringLiteral("knights-tour-%1x%2.").arg(size.rows).arg(size.columns) + extension);
}

FileController::FileController(TourDocument& document, RunPlayer& player, BoardEditor& editor, WriteQueue& writes,
                               Settings& settings, QWidget* window)
    : QObject(window), m_document(document), m_player(player), m_editor(editor), m_writes(writes), m_settings(settings),
      m_window(window)
{
    editor.setDiscardGuard([this](const std::function<void()>& proceed) { whenWorkIsSafe(proceed); });
    connect(&m_opening, &Job::failed, this, &FileController::openingFailed);
    connect(&writes, &WriteQueue::emptied, this, [this] { m_isSaving = false; });
}

void FileController::askWhatToOpen()
{
    Questions::askWhatToOpen(m_window, tr("Open a Tour or a Board"), m_settings.folder.get(),
                             [this](const QString& path) { open(path); });
}

void FileController::open(const QString& path)
{
    // It may be the very file that is being written.
    m_writes.afterWrites(this, [this, path] {
        read(path, Source::File, [this, path, stamp = stampOf(path)](const OpenedDocument& opened) {
            // Save must never write JSON over someone's text file.
            if (opened.isSavedFile) {
                m_document.markSaved(m_document.state(), absolutePathOf(path));
                m_stamps[absolutePathOf(path)] = stamp;
            }
            m_settings.addRecentFile(path);
        });
    });
}

void FileController::read(const QString& path, Source source, const std::function<void(const OpenedDocument&)>& shown)
{
    m_opening.start(
        [path, settings = m_document.request()](const Monitor& monitor) {
            return openText(readForOpening(InputFile(path), monitor), fileNameOf(path), settings);
        },
        this, [=, this](const OpenedDocument& opened) { m_editor.replace(source, opened, [=] { shown(opened); }); });
}

void FileController::offerRecovery(RecoveryCopy& recovery)
{
    connect(&recovery, &RecoveryCopy::failed, this, &FileController::reported);
    const auto path = recovery.claimAbandoned();
    if (!path)
        return;
    Questions::ask(m_window, tr("Knight's Tour ended last time before your work was saved. Open the recovery copy?"),
                   QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open,
                   [this, path, &recovery](QMessageBox::StandardButton answer) {
                       if (answer == QMessageBox::Open)
                           read(*path, Source::RecoveryCopy,
                                [&recovery](const OpenedDocument&) { recovery.removeAbandoned(); });
                       else if (answer == QMessageBox::Discard)
                           recovery.removeAbandoned();
                   });
}

bool FileController::canOpen(const QMimeData* data)
{
    return data && (data->hasText() || data->hasUrls());
}

void FileController::open(const QMimeData* data)
{
    if (!canOpen(data)) {
        Questions::showProblem(m_window, tr("The clipboard holds no text."));
        emit openingFailed();
    } else if (const QUrl url = data->urls().value(0); url.isLocalFile()) {
        open(pathFrom(url));
    } else {
        m_opening.start([text = data->text(), name = tr("The text"), settings = m_document.request()](
                            const Monitor&) { return openText(text.toUtf8(), name, settings); },
                        this,
                        [this](const OpenedDocument& opened) { m_editor.replace(Source::Clipboard, opened, [] {}); });
    }
}

void FileController::saveThen(const std::function<void()>& saved)
{
    const QString path = m_document.filePath();
    if (path.isEmpty()) {
        askAndSave(saved);
    } else if (const auto stamp = stampOf(path); stamp && stamp != m_stamps[path] && !m_isSaving) {
        Questions::confirm(m_window,
                           tr("%1 has been changed by another program. Replace it anyway?").arg(readableName(path)),
                           [=, this] { saveTo(path, saved); });
    } else {
        saveTo(path, saved);
    }
}

void FileController::askAndSave(const std::function<void()>& saved)
{
    const QString known = m_document.filePath();
    Questions::askWhereToSave(
        m_window,
        known.isEmpty() ? suggestedPath(m_settings, m_document.board().size(), QStringLiteral("json")) : known,
        [this, saved](const QString& path) { saveTo(path, saved); });
}

void FileController::saveTo(const QString& path, const std::function<void()>& saved)
{
    m_player.hold();
    m_isSaving = true;
    m_writes.enqueue(writerOf(m_document, m_player, path), this, [this, state = m_document.state(), path, saved] {
        m_stamps[path] = stampOf(path);
        m_document.markSaved(state, path);
        m_settings.addRecentFile(path);
        emit reported(tr("Saved %1.").arg(readableName(path)));
        saved();
    });
}

void FileController::whenWorkIsSafe(const std::function<void()>& proceed)
{
    m_writes.afterWrites(this, [this, proceed] {
        if (m_document.hasUnsavedWork())
            askAboutWork(proceed);
        else
            proceed();
    });
}

bool FileController::makeWorkSafeNow()
{
    const auto isSafe = std::make_shared<bool>(false);
    whenWorkIsSafe([isSafe] { *isSafe = true; });
    while (!*isSafe && (m_writes.isRunning() || QApplication::activeModalWidget()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return *isSafe;
}

void FileController::askAboutWork(const std::function<void()>& proceed)
{
    if (std::exchange(m_isAsking, true))
        return;
    m_player.hold();
    Questions::ask(m_window,
                   tr("This would discard moves, holes, clues or what-ifs that have not been saved. Save them first?"),
                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save,
                   [this, proceed](QMessageBox::StandardButton answer) {
                       m_isAsking = false;
                       // More may have been made while the file was being written.
                       if (answer == QMessageBox::Save)
                           saveThen([this, proceed] { whenWorkIsSafe(proceed); });
                       else if (answer == QMessageBox::Discard)
                           proceed();
                   });
}

} // namespace kt
