#include "app/cli/output.h"

#include "app/cli/terminal.h"
#include "app/document/saved_file.h"
#include "app/support/failure.h"
#include "app/support/file_io.h"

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
    catchInterrupts();
    const ProgressLine progress;
    writeAtomically(
        path, [&](QIODevice& file) { return write(sinkFor(file), progress.monitor()); }, progress.monitor());
}

TourOutput::TourOutput(const Arguments& arguments, std::optional<OutputFormat> asked, OutputFormat usual)
    : m_picture(arguments.exportJob()), m_format(asked.value_or(m_picture ? OutputFormat::None : usual))
{
    if (!arguments.has("output"))
        return;
    const QString path = arguments.text("output");
    if (!m_picture) {
        const auto byExtension = formatForExtension(QFileInfo(path).suffix().toLower());
        if (!byExtension && asked.value_or(OutputFormat::None) == OutputFormat::None)
            throw Failure(
                tr("Cannot tell the format of \"%1\": end its name in png, svg, pdf, gif, txt, csv, json or npy.")
                    .arg(path));
        // A .txt file may hold any text, so there --format chooses.
        const bool isAskedText = asked && asked != OutputFormat::None && asked != OutputFormat::Npy;
        if (byExtension && !(byExtension == OutputFormat::Grid && isAskedText))
            m_format = *byExtension;
        m_textPath = path;
    }
    checkWritable(path);
}

void TourOutput::checkLimits(const Request& request) const
{
    if (!m_picture)
        return;
    ExportJob job = *m_picture;
    if (job.animation.showsSearch && request.strategy.heuristic == Heuristic::Auto)
        throw Failure(tr("auto builds its tour without a search to animate: name another --heuristic."));
    job.snapshot.board = request.board;
    job.animation.lastStep = job.animation.showsSearch
                                 ? job.animation.firstStep
                                 : std::min<StepCount>(job.animation.lastStep, request.board.freeCount());
    Exporter::checkLimits(job);
}

void TourOutput::write(const Request& request, const Solution& solution,
                       const std::shared_ptr<const CheckedTour>& checked) const
{
    if (m_picture)
        writePicture(request, solution, checked);
    if (m_format == OutputFormat::None || (!solution.tour && m_format != OutputFormat::Json))
        return;
    const auto writeText = [&](const Sink& sink, const Monitor& monitor) {
        if (m_format == OutputFormat::Json && checked)
            return writeDocumentJson(
                {request, Document::Showing::Tour, checked->path, {checked->path->length()}, {checked}}, solution, sink,
                monitor);
        if (m_format == OutputFormat::Json)
            return writeSolutionJson(request, solution, sink, monitor);
        return writeTour(request.board, *solution.tour, solution.tour->length(), textFormatOf(m_format), sink, monitor);
    };
    if (m_textPath.isEmpty())
        writeToStandardOutput([&](const Sink& sink) { return writeText(sink, {}); });
    else
        writeOutputFile(m_textPath, writeText);
}

void TourOutput::writePicture(const Request& request, const Solution& solution,
                              const std::shared_ptr<const CheckedTour>& checked) const
{
    ExportJob job = m_picture.value();
    // A search is worth watching even when it fails.
    const StepCount steps =
        job.animation.showsSearch ? solution.tally.steps() : (solution.tour ? solution.tour->length() : 0);
    if (steps == 0 && !checked)
        return;
    job.snapshot = {.board = request.board,
                    .tour = solution.tour,
                    .length = solution.tour ? solution.tour->length() : 0,
                    .checked = checked};
    job.request = request;
    job.animation.lastStep = std::min(job.animation.lastStep, steps);
    catchInterrupts();
    Exporter::write(job, ProgressLine().monitor());
}

} // namespace kt
