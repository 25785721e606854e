#include "app/window/file_commands.h"

#include "app/dialogs/export_dialog.h"
#include "app/document/opening.h"
#include "app/document/saved_file.h"
#include "app/support/file_io.h"
#include "app/widgets/widgets.h"
#include "app/wording/words.h"
#include "solver/formats/read_error.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>

namespace kt {

FileCommands::FileCommands(Workbench& bench, Stage& stage, const Actions& actions, QWidget* window)
    : QObject(window), m_bench(bench), m_stage(stage), m_window(window)
{
    const auto whenStill = [this](void (FileCommands::*command)()) {
        return [this, command] { m_bench.playback().pauseThen(this, [this, command] { (this->*command)(); }); };
    };
    connect(actions.open, &QAction::triggered, this, &FileCommands::askWhatToOpen);
    connect(actions.save, &QAction::triggered, this, [this] { save(false); });
    connect(actions.saveAs, &QAction::triggered, this, [this] { save(true); });
    connect(actions.paste, &QAction::triggered, this, [this] { open(QApplication::clipboard()->mimeData()); });
    connect(actions.copyGrid, &QAction::triggered, this, whenStill(&FileCommands::copyGrid));
    connect(actions.copyPicture, &QAction::triggered, this, whenStill(&FileCommands::copyPicture));
    connect(actions.exportPicture, &QAction::triggered, this, whenStill(&FileCommands::exportPicture));
    connect(actions.stop, &QAction::triggered, &m_task, &Task::cancel);
    connect(&m_task, &Task::failed, this, [this](const QString& message) { showProblem(m_window, message); });
}

QString FileCommands::suggestedPath(const QString& extension) const
{
    const BoardSize size = m_bench.session.board().size();
    return QDir(m_bench.preferences->folder)
        .filePath(QStringLiteral("knights-tour-%1x%2.").arg(size.rows).arg(size.columns) + extension);
}

void FileCommands::askWhatToOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open a Tour or a Board"), m_bench.preferences->folder);
    if (!path.isEmpty())
        open(path);
}

void FileCommands::open(const QString& path)
{
    struct Opened {
        Document document;
        bool isOurs;
    };
    m_task.start(
        [path, settings = m_bench.session.request()](const Monitor&) {
            const QByteArray bytes = readFile(path);
            return Opened{openText(bytes, QFileInfo(path).fileName(), settings), isSavedFile(bytes)};
        },
        [this, path](const Opened& opened) {
            // Save must never write JSON over someone's text file.
            if (m_bench.session.open(opened.document, opened.isOurs ? path : QString()))
                m_bench.preferences.addRecentFile(path);
        });
}

bool FileCommands::canOpen(const QMimeData* data)
{
    return data && (data->hasText() || data->hasUrls());
}

void FileCommands::open(const QMimeData* data)
{
    if (!canOpen(data)) {
        showProblem(m_window, tr("The clipboard holds no text."));
    } else if (const QUrl url = data->urls().value(0); url.isLocalFile()) {
        open(url.toLocalFile());
    } else {
        m_task.start([text = data->text(), name = tr("The text"), settings = m_bench.session.request()](
                         const Monitor&) { return openText(text.toUtf8(), name, settings); },
                     [this](const Document& document) { m_bench.session.open(document); });
    }
}

bool FileCommands::save(bool asksWhere)
{
    QString path = m_bench.session.filePath();
    if (asksWhere || path.isEmpty())
        path = askWhereToSave(m_window, path.isEmpty() ? suggestedPath(QStringLiteral("json")) : path);
    if (!path.isEmpty())
        m_bench.playback().pauseThen(this, [this, path] { saveTo(path); });
    return !path.isEmpty();
}

void FileCommands::saveTo(const QString& path)
{
    m_task.start(
        [path, document = m_bench.session.snapshot(), state = m_bench.playback().state()](const Monitor& monitor) {
            writeAtomically(
                path, [&](QIODevice& file) { return writeDocumentJson(document, state, sinkFor(file), monitor); },
                monitor);
            return document;
        },
        [this, path](const Document& saved) {
            m_bench.session.markSaved(saved, path);
            m_bench.preferences.addRecentFile(path);
            emit reported(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
        });
}

bool FileCommands::mayDiscard()
{
    if (!m_bench.session.hasUnsavedWork())
        return true;
    m_bench.playback().pause();
    const auto answer =
        QMessageBox::question(m_window, QApplication::applicationDisplayName(),
                              tr("What you made by hand has not been saved. Save it first?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    // The caller needs to know whether the work is safe. The window goes on painting meanwhile.
    QEventLoop untilSaved;
    connect(&m_task, &Task::runningChanged, &untilSaved, [&](bool running) {
        if (!running)
            untilSaved.quit();
    });
    if (save(false))
        untilSaved.exec(QEventLoop::ExcludeUserInputEvents);
    return !m_bench.session.hasUnsavedWork();
}

void FileCommands::copyGrid()
{
    const BoardSnapshot snapshot = m_stage.still();
    if (snapshot.length == 0) {
        emit reported(tr("There is no tour to copy yet."));
    } else if (snapshot.board.size().area() > mostSquaresToRead) {
        showProblem(m_window,
                    tr("The clipboard is limited to grids of %1 squares. For more, use knights-tour solve -o FILE.")
                        .arg(Words::number(mostSquaresToRead)));
    } else {
        m_task.start(
            [snapshot](const Monitor& monitor) {
                std::string text;
                writeTour(snapshot.board, *snapshot.tour, snapshot.length, TextFormat::Grid, appendingTo(text),
                          monitor);
                return QString::fromStdString(text);
            },
            [this](const QString& text) {
                QApplication::clipboard()->setText(text);
                emit reported(tr("The numbered grid is on the clipboard."));
            });
    }
}

void FileCommands::copyPicture()
{
    m_task.start(
        [snapshot = m_stage.still(), look = m_bench.preferences.look()](const Monitor& monitor) {
            return Picture(snapshot.board.size(), {.look = look}).render(snapshot, monitor);
        },
        [this](const QImage& image) {
            QApplication::clipboard()->setImage(image);
            emit reported(tr("The picture is on the clipboard."));
        });
}

void FileCommands::exportPicture()
{
    const Playback& playback = m_bench.playback();
    const ExportJob job{.snapshot = m_stage.still(),
                        .request = m_bench.session.request(),
                        .picture = {m_bench.preferences->exportSide, m_bench.preferences.look()},
                        .path = suggestedPath(QStringLiteral("png"))};
    auto* dialog = new ExportDialog(
        job, playback.isSearch() ? std::optional(playback.frame().profile.steps()) : std::nullopt, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, [this](const ExportJob& written) {
        m_bench.preferences.set(&Choices::folder, QFileInfo(written.path).absolutePath());
        if (!isAnimated(written.format))
            m_bench.preferences.set(&Choices::exportSide, written.picture.longerSide);
        emit reported(tr("Exported %1.").arg(QDir::toNativeSeparators(written.path)));
    });
    dialog->open();
}

} // namespace kt
