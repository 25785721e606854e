#include "app/window/controllers/file_controller.h"

#include "app/core/wording/words.h"
#include "app/features/diagnosis/log_input.h"
#include "app/features/lessons/lesson_file.h"
#include "app/views/dialogs/questions.h"

#include <QMimeData>
#include <QUrl>

namespace kt {

using Source = ReplaceDocument::Source;

FileController::FileController(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window),
      m_saving(new SaveController(workspace.file, workspace.writes, workspace.settings, window))
{
    workspace.editor.setDiscardGuard([this](const std::function<void()>& proceed) { m_saving->maybeSave(proceed); });
    connect(m_saving, &SaveController::aboutToAsk, &workspace.player, &RunPlayer::hold);
    connect(m_saving, &SaveController::aboutToSave, &workspace.player, &RunPlayer::hold);
    connect(&m_opening, &Job::failed, this, &FileController::openingFailed);
}

void FileController::askWhatToOpen()
{
    Questions::askWhatToOpen(m_window, tr("Open a Tour, a Board or a Lesson"), m_workspace.settings.folder.get(),
                             [this](const QString& path) { open(path); });
}

FileController::Contents FileController::contentsOf(const QByteArray& bytes, const QString& name,
                                                    const Request& settings, const Monitor& monitor)
{
    if (isLessonFile(bytes))
        return LessonFile::open(bytes, name, monitor);
    if (isCallLog(bytes))
        return CallLog{bytes};
    OpenedDocument opened;
    try {
        opened = openText(bytes, name, settings);
    } catch (const NoTourInText& failure) {
        return failure;
    }
    if (const BoardMask* mask = opened.state.mask(); mask && mask->isGuess) {
        Ambiguous board{tr("This board has no tour whichever symbol is a free square. Which one is meant?")};
        const std::vector<BoardMask>& masks = std::get<EmptyBoard>(opened.state.content).masks;
        for (std::size_t index = 0; index < masks.size(); ++index) {
            board.names
                << tr("\"%1\" is free").arg(Words::plain(QString::fromStdU32String(masks[index].freeSymbol)).left(20));
            board.documents.push_back({DocumentState::ofMask(settings, masks, index)});
        }
        return board;
    }
    const auto checked = opened.isSavedFile ? nullptr : opened.state.checked();
    if (checked && !checked->reading.tour.trace.empty() && checked->path->size().area() <= LogChecker::maxSquares)
        return LogInput::documentOf(checkTrace(checked->reading.tour, checked->reading.origin, settings.puzzle.ending),
                                    settings);
    if (checked && checked->asPuzzle() && checked->reading.isSizeAssumed) {
        constexpr qsizetype maxChoices = 6;
        Ambiguous grid{tr("This grid has empty rows or columns at its edge. How large is the board?")};
        for (const Puzzle& puzzle : puzzlesOfEachSize(bytes)) {
            if (grid.names.size() < maxChoices)
                grid.names << Words::size(puzzle.board.size());
            grid.documents.push_back({DocumentState::ofPuzzle(settings, puzzle)});
        }
        if (!grid.documents.empty())
            return grid;
    }
    if (checked && checked->hasScatteredNumbers())
        return OpenedDocument{DocumentState::ofPuzzle(settings, checked->asPuzzle().value())};
    return opened;
}

FileController::Deliver FileController::withSpecialCasesHandled(const Deliver& deliver)
{
    return [this, deliver](const Contents& contents) {
        if (const auto* text = std::get_if<Ambiguous>(&contents)) {
            Questions::choose(m_window, text->question, text->names,
                              [deliver, documents = text->documents](std::size_t index) { deliver(documents[index]); });
        } else if (const auto* log = std::get_if<CallLog>(&contents)) {
            emit callLogRead(log->bytes);
        } else if (const auto* failure = std::get_if<NoTourInText>(&contents)) {
            emit openingFailed();
            emit foundNoTour(failure->message());
        } else {
            deliver(contents);
        }
    };
}

void FileController::read(const QString& path, const Deliver& deliver)
{
    m_opening.start(
        [path, settings = m_workspace.document.request()](const Monitor& monitor) {
            return contentsOf(readForOpening(InputFile(path), monitor), QFileInfo(path).fileName(), settings, monitor);
        },
        this, withSpecialCasesHandled(deliver));
}

void FileController::open(const QString& path)
{
    // Wait until all saves have finished, because one of them may be writing the file that is to be opened.
    m_workspace.writes.afterWrites(this, [this, path] {
        read(path, [this, path = QFileInfo(path).absoluteFilePath(),
                    stamp = FileStamp::of(path)](const Contents& contents) {
            const auto* opened = std::get_if<OpenedDocument>(&contents);
            if (!opened) {
                m_workspace.settings.addRecentFile(path);
                emit lessonRead(std::get<Lesson>(contents), path, stamp);
                return;
            }
            m_workspace.editor.replace(Source::File, *opened, [this, path, stamp, isSavedFile = opened->isSavedFile] {
                // Keep the path only if the file has this app's format, so that Save overwrites no other kind of file.
                if (isSavedFile) {
                    m_workspace.document.markSaved(m_workspace.document.state(), path);
                    m_saving->noteOpened(path, stamp);
                }
                m_workspace.settings.addRecentFile(path);
            });
        });
    });
}

void FileController::offerRecovery(RecoveryCopy& recovery)
{
    const auto open = [this](const RecoveryCopy::Abandoned& copy, const SaveController::Callback& recovered) {
        read(copy.path, [=, this](const Contents& contents) {
            if (const auto* document = std::get_if<OpenedDocument>(&contents))
                m_workspace.editor.recover(*document, copy.originalPath, recovered);
        });
    };
    m_saving->offerRecovery(
        recovery, tr("Knight's Tour ended last time before your work was saved. Open the recovery copy?"), open);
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
        open(url.toLocalFile());
    } else {
        m_opening.start([text = data->text(), name = tr("The text"), settings = m_workspace.document.request()](
                            const Monitor& monitor) { return contentsOf(text.toUtf8(), name, settings, monitor); },
                        this, withSpecialCasesHandled([this](const Contents& contents) {
                            if (const auto* opened = std::get_if<OpenedDocument>(&contents))
                                m_workspace.editor.replace(Source::Clipboard, *opened, [] {});
                            else
                                emit lessonRead(std::get<Lesson>(contents), {}, {});
                        }));
    }
}

} // namespace kt
