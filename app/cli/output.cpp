#include "app/cli/output.h"

#include "app/cli/terminal.h"
#include "app/core/document/lesson_guard.h"
#include "app/core/io/failure.h"
#include "app/core/render/snapshot_builder.h"
#include "solver/formats/trace_writer.h"

#include <QDir>
#include <QFileInfo>

namespace kt {
namespace {

std::optional<OutputFormat> formatForExtension(const QString& extension)
{
    if (extension == u"txt")
        return OutputFormat::Grid;
    if (extension == u"csv")
        return OutputFormat::Csv;
    if (extension == u"json")
        return OutputFormat::Json;
    return extension == u"npy" ? std::optional(OutputFormat::Npy) : std::nullopt;
}

TextFormat textFormatOf(OutputFormat format)
{
    switch (format) {
    case OutputFormat::Moves: return TextFormat::Moves;
    case OutputFormat::Csv: return TextFormat::Csv;
    case OutputFormat::Npy: return TextFormat::Npy;
    default: return TextFormat::Grid;
    }
}

} // namespace

void writeOutputFile(const QString& path, const std::function<bool(const Sink&, const Monitor&)>& write)
{
    const InterruptGuard guard(path);
    const ProgressLine progress;
    writeUnlessLesson(
        path, [&](const Sink& sink) { return write(sink, progress.monitor()); }, progress.monitor());
}

TourOutput::TourOutput(const Arguments& arguments, std::optional<OutputFormat> asked, OutputFormat defaultFormat)
    : m_picture(arguments.exportJob()), m_format(asked.value_or(m_picture ? OutputFormat::None : defaultFormat))
{
    if (!arguments.has("output"))
        return;
    const QString path = arguments.path("output");
    if (!m_picture) {
        const auto byExtension = formatForExtension(QFileInfo(path).suffix().toLower());
        if (!byExtension && asked.value_or(OutputFormat::None) == OutputFormat::None)
            throw Failure(
                tr("The format of \"%1\" is unknown: use the extension png, svg, pdf, gif, txt, csv, json or npy.")
                    .arg(QDir::toNativeSeparators(path)));
        // The extension decides the format, except that --format may choose any text format for a .txt file.
        const bool isAskedText = asked && asked != OutputFormat::None && asked != OutputFormat::Npy;
        if (byExtension && !(byExtension == OutputFormat::Grid && isAskedText))
            m_format = *byExtension;
        m_textPath = path;
    }
}

TourOutput TourOutput::ofSolve(const Arguments& arguments)
{
    using enum OutputFormat;
    const auto format = arguments.choice<OutputFormat>("format", {{"grid", Grid},
                                                                  {"moves", Moves},
                                                                  {"csv", Csv},
                                                                  {"json", Json},
                                                                  {"npy", Npy},
                                                                  {"trace", Trace},
                                                                  {"none", None}});
    return {arguments, arguments.has("format") ? std::optional(format) : std::nullopt, OutputFormat::Grid};
}

void TourOutput::checkLimits(const Request& request) const
{
    if (!m_picture)
        return;
    ExportJob job = *m_picture;
    if (job.animation.showsSearch && !request.searchRules())
        throw Failure(tr("auto builds its tour without a search to animate: choose another --heuristic."));
    job.snapshot.board = request.puzzle.board;
    job.animation.lastStep = job.animation.showsSearch
                                 ? job.animation.firstStep
                                 : std::min<StepCount>(job.animation.lastStep, request.puzzle.board.freeCount());
    Exporter::checkLimits(job);
}

void TourOutput::write(const Request& request, const SolveResult& result) const
{
    BoardSnapshot snapshot = SnapshotBuilder::ofPath(request.puzzle, result.path());
    snapshot.isStuck = stuckWalkOf(result.solution) != nullptr;
    // An animation of the search shows all its steps, so it is written even if the search found no tour.
    const StepCount steps = m_picture && m_picture->animation.showsSearch ? result.tally.steps() : snapshot.length;
    if (m_picture && steps > 0)
        writePicture(request, snapshot, steps);
    if (m_format == OutputFormat::Trace)
        stream([&](const Sink& sink, const Monitor& monitor) {
            return writeTrace(request, result, notation().origin(), sink, monitor);
        });
    else
        writeText(snapshot, DocumentJson(request, result));
}

void TourOutput::write(const DocumentState& state) const
{
    const BoardSnapshot snapshot = SnapshotBuilder::ofPath(state.request.puzzle, state.path(), state.checked());
    if (m_picture)
        writePicture(state.request, snapshot, snapshot.length);
    const Solution solution = state.checked()->isValid() ? Solution(Found{state.path()}) : GaveUp();
    const RunPosition end{snapshot.length};
    writeText(snapshot, DocumentJson(state, end, RunRecord{end, {solution}, state.path()}));
}

void TourOutput::writeEach(const Board& board, const std::function<void(const Write&, const Monitor&)>& produce) const
{
    if (m_picture || m_format == OutputFormat::Json || m_format == OutputFormat::Npy || m_format == OutputFormat::Trace)
        throw Failure(tr("Several tours can be written only as grid, csv, moves or none."));
    stream([&](const Sink& sink, const Monitor& monitor) {
        bool succeeded = true;
        bool needsGap = false;
        const Monitor quiet{monitor.shouldStop};
        produce(
            [&](const Tour& tour) {
                if (m_format == OutputFormat::None)
                    return true;
                succeeded =
                    (!std::exchange(needsGap, m_format != OutputFormat::Moves) || sink("\n")) &&
                    writeTour(board, tour, tour.length(), textFormatOf(m_format), sink, quiet, notation().firstMove);
                return succeeded;
            },
            quiet);
        return succeeded && !monitor.shouldStop();
    });
}

void TourOutput::writeText(const BoardSnapshot& snapshot, const DocumentJson& json) const
{
    if (m_format == OutputFormat::None || (!snapshot.tour && m_format != OutputFormat::Json))
        return;
    stream([&](const Sink& sink, const Monitor& monitor) {
        if (m_format == OutputFormat::Json)
            return json.write(sink, monitor);
        return writeTour(snapshot.board, *snapshot.tour, snapshot.length, textFormatOf(m_format), sink, monitor,
                         notation().firstMove);
    });
}

void TourOutput::stream(const std::function<bool(const Sink&, const Monitor&)>& write) const
{
    if (m_textPath.isEmpty())
        writeToStandardOutput([&](const Sink& sink) { return write(sink, {}); });
    else
        writeOutputFile(m_textPath, write);
}

void TourOutput::writePicture(const Request& request, const BoardSnapshot& snapshot, StepCount steps) const
{
    ExportJob job = m_picture.value();
    job.snapshot = snapshot;
    job.request = request;
    job.animation.lastStep = std::min(job.animation.lastStep, steps);
    const InterruptGuard guard(job.path);
    Exporter::write(job, ProgressLine().monitor());
    if (job.format == PictureFormat::PngFrames && !job.frameFiles().leftOver().isEmpty())
        printMessage(job.frameFiles().leftOverWarning());
}

} // namespace kt
