#include "app/window/controllers/export_controller.h"

#include "app/core/playback/tour_file.h"
#include "app/core/render/legend.h"
#include "app/core/wording/words.h"
#include "app/features/tree/tree_diagram.h"
#include "app/views/dialogs/questions.h"
#include "app/window/dialogs/export_dialog.h"
#include "solver/formats/read_error.h"
#include "solver/formats/tour_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>

namespace kt {

namespace {

/// Returns a text grid of the puzzle's given numbers and the moves made so far. Paste and --clues can read this grid.
QString gridOfPuzzle(const BoardSnapshot& snapshot)
{
    const BoardSize size = snapshot.board.size();
    const qsizetype width = QString::number(size.area()).size();
    QString text;
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.squareAt(index);
        const MoveNumber made = snapshot.length > 0 ? snapshot.tour->numberAt(square) : 0;
        const MoveNumber number = snapshot.conditions.clueOn(square).value_or(made <= snapshot.length ? made : 0);
        const QString gap = snapshot.board.isFree(square) ? QStringLiteral("_") : QStringLiteral("#");
        text += (number > 0 ? QString::number(number) : gap).rightJustified(width);
        text += square.column + 1 == size.columns ? u'\n' : u' ';
    }
    return text;
}

} // namespace

ExportController::ExportController(RunPlayer& player, const BoardPresenter& presenter, const SearchForecast& forecast,
                                   WriteQueue& writes, Settings& settings, QWidget* window)
    : QObject(window), m_player(player), m_presenter(presenter), m_forecast(forecast), m_writes(writes),
      m_settings(settings), m_window(window)
{
    connect(&player, &RunPlayer::runReplaced, &m_copying, &LatestJob::cancel);
}

void ExportController::pauseThen(void (ExportController::*command)())
{
    m_player.holdThen(this, [this, command] { (this->*command)(); });
}

void ExportController::copyGridNow()
{
    const BoardSnapshot snapshot = m_presenter.still(false);
    const bool isPlayed = !m_player.isSearch() && !m_player.isConstructed();
    if (isPlayed && !snapshot.conditions.clues.empty() && !snapshot.isComplete()) {
        QApplication::clipboard()->setText(gridOfPuzzle(snapshot));
        emit reported(tr("The puzzle is on the clipboard."));
    } else if (snapshot.length == 0) {
        emit reported(tr("There is no tour to copy yet."));
    } else if (snapshot.board.size().area() > maxSquaresToRead) {
        Questions::showProblem(
            m_window, tr("The clipboard is limited to grids of %1 squares. For more, use knights-tour solve -o FILE.")
                          .arg(Words::number(maxSquaresToRead)));
    } else {
        m_copying.start(
            [snapshot](const Monitor& monitor) {
                std::string text;
                writeTour(snapshot.board, *snapshot.tour, snapshot.length, TextFormat::Grid, appendingTo(text),
                          monitor);
                return QString::fromStdString(text);
            },
            this,
            [this](const QString& text) {
                QApplication::clipboard()->setText(text);
                emit reported(tr("The numbered grid is on the clipboard."));
            });
    }
}

void ExportController::copyPictureNow()
{
    m_copying.start(
        [snapshot = m_presenter.still(m_presenter.showsScores()), look = m_settings.look()](const Monitor& monitor) {
            return Picture(
                       snapshot.board.size(),
                       {.look = look, .hasLegend = !Legend(snapshot).isEmpty(), .showsRace = snapshot.race != nullptr})
                .render(snapshot, monitor);
        },
        this,
        [this](const QImage& image) {
            QApplication::clipboard()->setImage(image);
            emit reported(tr("The picture is on the clipboard."));
        });
}

void ExportController::exportPicture()
{
    m_prefersFinishedTour = m_player.direction() == RunPlayer::Direction::Forwards;
    pauseThen(&ExportController::prepareExport);
}

/// Opens the export dialog. An unfinished search is first run for up to 0.5 s, so that its tour can be exported too.
void ExportController::prepareExport()
{
    Request request = m_player.request();
    request.limits = {.time = Seconds(0.5)};
    const bool isUnfinished = !m_player.frame().isAtEnd && !m_player.isRace() && !m_presenter.showsStartCounts();
    if (isUnfinished && m_player.isConstructed() && m_player.path()) {
        showExportDialog(SnapshotBuilder::ofPath(request.puzzle, m_player.path()));
    } else if (isUnfinished && m_player.isSearch() && m_presenter.size().area() <= SearchForecast::maxSquares) {
        m_copying.start([request](const Monitor& monitor) { return solve(request, monitor); }, this,
                        [=, this](const SolveResult& result) {
                            BoardSnapshot finished = SnapshotBuilder::ofPath(request.puzzle, result.tour());
                            finished.tally = result.tally;
                            showExportDialog(result.tour() ? std::optional(finished) : std::nullopt);
                        });
    } else {
        showExportDialog({});
    }
}

void ExportController::showExportDialog(const std::optional<BoardSnapshot>& finishedTour)
{
    const PictureFormat format = m_settings.exportFormat.get();
    const auto forecast =
        m_forecast.firstMistake() ? std::make_shared<Explanation>(*m_forecast.explanation()) : nullptr;
    ExportJob job{.snapshot = m_presenter.still(true),
                  .request = m_player.request(),
                  .format = format,
                  .picture = {m_settings.exportSide(), m_settings.look()},
                  .animation = {.showsScores = m_presenter.showsScores(),
                                .showsHeat = m_settings.heat.get(),
                                .forecast = forecast},
                  .path =
                      QDir(m_settings.folder.get())
                          .filePath(TourFile::baseNameFor(m_presenter.size()) + u'.' + Exporter::extensionFor(format))};
    job.picture.isPlain = m_lastPicture.isPlain;
    job.picture.transparent = m_lastPicture.transparent;
    job.picture.paper = m_lastPicture.paper;
    if (m_lastPuzzle == job.request.puzzle)
        job.picture.caption = m_lastPicture.caption;
    const StepCount steps = std::max(m_player.frame().profile.steps(), m_player.frame(Lane::Rival).profile.steps());
    auto* dialog = new ExportDialog(
        {job, m_player.isSearch() ? std::optional(steps) : std::nullopt, finishedTour, m_prefersFinishedTour},
        m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::exported, this, [this](const ExportJob& written) {
        m_lastPicture = written.picture;
        m_lastPuzzle = written.request.puzzle;
        m_settings.folder.set(QFileInfo(written.path).absolutePath());
        m_settings.exportFormat.set(written.format);
        if (!isAnimated(written.format) && !written.picture.paper)
            m_settings.setExportSide(written.picture.longerSide);
        emit reported(tr("Exported %1.").arg(QDir::toNativeSeparators(written.path)));
    });
    dialog->open();
}

void ExportController::askWhereToPutTree()
{
    const auto nodes = m_forecast.markedTree();
    if (!nodes)
        return;
    const Request request = m_player.request();
    const QString heading =
        tr("%1, from %2 of the %3 board")
            .arg(Words::label(request.strategy.method), Words::square(request.puzzle.start.value(), m_presenter.size()),
                 Words::size(m_presenter.size()));
    const TreeDiagram tree(*nodes, m_player.board(), heading + u'\n' + Words::tally(m_player.frame().tally),
                           m_settings.look().scheme);
    Questions::askWhereToSave(m_window, tr("Export the Tree"),
                              QDir(m_settings.folder.get()).filePath(QStringLiteral("search-tree.png")),
                              [this, tree](const QString& path) { writeTree(tree, path); });
}

void ExportController::writeTree(const TreeDiagram& tree, const QString& path)
{
    const auto write = [tree, path](const Monitor& monitor) {
        const Drawing drawing{TreeDiagram::title(), tree.size(), [&](QPainter& painter) { tree.draw(painter); }};
        const int side = std::min(2 * std::max(tree.size().width(), tree.size().height()), PictureOptions::maxSide);
        Exporter::writeDrawing(drawing, Exporter::stillFormatOf(path), {side, QPageSize::A4}, path, monitor);
    };
    m_writes.enqueue(write, this, [this, path] {
        m_settings.folder.set(QFileInfo(path).absolutePath());
        emit reported(tr("Exported %1.").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace kt
