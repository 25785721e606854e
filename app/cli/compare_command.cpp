#include "app/cli/compare_command.h"

#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "app/features/rules/comparison_text.h"
#include "app/features/study/study_csv.h"
#include "app/features/study/study_pictures.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace kt {

namespace {

enum class StudyFormat : std::uint8_t { Table, Csv, Summary };

StartGrid startsFor(const Arguments& arguments, const Request& request)
{
    const BoardSize size = request.puzzle.board.size();
    if (arguments.has("start"))
        return {{request.puzzle.start->row}, {request.puzzle.start->column}};
    if (!arguments.has("sample"))
        return StartGrid::byDefault(size);
    const auto limit = static_cast<int>(arguments.number("sample", 0, INT32_MAX, 0));
    return StartGrid::spread(size, limit == 0 ? size.area() : limit);
}

CompareRequest compareRequestFor(const Arguments& arguments, BoardSize size)
{
    const Request base = arguments.request({{Board(size)}, {}, {.steps = CompareRequest::defaultStepLimit}});
    CompareRequest request{base, arguments.strategies(base.strategy), startsFor(arguments, base),
                           static_cast<int>(arguments.number("trials", 1, CompareRequest::maxTrialsInAll, 1)),
                           arguments.proofs()};
    if (request.strategies.empty()) {
        // No strategy was named, so use every method that suits the start squares. With --sizes, all sizes must get the
        // same methods, so the start squares of the default board are used for that choice.
        const StartGrid starts = arguments.has("sizes") ? StartGrid::byDefault({}) : request.starts;
        for (const Method& method : comparableMethods(base.puzzle.board.size(), starts))
            request.strategies.push_back(base.strategy.with(method));
    }
    for (const Strategy& strategy : request.strategies) {
        if (!appliesTo(strategy.method, base.puzzle.board.size(), base.puzzle.startOrDefault()))
            throw Failure(Outcomes::notApplicable({base.puzzle, strategy}));
    }
    return request;
}

Study studyOf(const std::vector<CompareRequest>& requests)
{
    const ProgressLine progress;
    Study study;
    const auto report = [&, whole = progress.monitor()](double fraction) {
        whole.report((static_cast<double>(study.size()) + fraction) / static_cast<double>(requests.size()));
    };
    for (const CompareRequest& request : requests)
        study.push_back(compare(request, {progress.monitor().shouldStop, report}).value());
    return study;
}

QByteArray textOfStudy(const Study& study, StudyFormat format, RunColumns columns)
{
    if (format == StudyFormat::Table)
        return ComparisonText::table(study).toUtf8();
    return format == StudyFormat::Csv ? csvOfRuns(study, columns) : csvOfSummary(study);
}

} // namespace

ExitCode CompareCommand::execute(const Arguments& arguments)
{
    const bool hasSizes = arguments.has("sizes");
    std::vector<CompareRequest> requests;
    for (const BoardSize size : hasSizes ? arguments.sizes() : std::vector<BoardSize>(1))
        requests.push_back(compareRequestFor(arguments, size));
    const std::int64_t trials = std::transform_reduce(requests.begin(), requests.end(), std::int64_t{0}, std::plus(),
                                                      std::mem_fn(&CompareRequest::trialCount));
    if (requests.front().trialsPerStart > 1 && trials > CompareRequest::maxTrialsInAll)
        throw Failure(ComparisonText::tooManyTrials(CompareRequest::maxTrialsInAll));

    auto format = arguments.choice<StudyFormat>(
        "format", {{"table", StudyFormat::Table}, {"csv", StudyFormat::Csv}, {"summary", StudyFormat::Summary}});
    const PictureOptions picture = arguments.pictureOptions(PictureOptions().longerSide);
    const QString path = arguments.path("output");
    const QString extension = QFileInfo(path).suffix().toLower();
    const auto pictureFormat = Exporter::formatOf(path);
    const bool draws = pictureFormat && !isAnimated(*pictureFormat);
    if (arguments.has("output") && !draws && extension != u"csv" && extension != u"txt")
        throw Failure(tr("A comparison cannot be written to \"%1\": use the extension csv, txt, png, svg or pdf.")
                          .arg(QDir::toNativeSeparators(path)));
    if (extension == u"csv" && format == StudyFormat::Table)
        format = StudyFormat::Csv;

    const Study study = studyOf(requests);
    const QByteArray text = textOfStudy(study, format, {hasSizes, arguments.has("trials")});
    if (draws) {
        const InterruptGuard guard(path);
        if (hasSizes)
            writeChart(study, picture.look.scheme, {picture.longerSide}, path);
        else if (arguments.has("trials") && std::ranges::any_of(requests.front().strategies, &Strategy::isWalk))
            writeHistogram(study.front(), picture.look.scheme, {picture.longerSide}, path);
        else
            writeMaps(study.front(), picture.look.scheme, {picture.longerSide}, path);
    } else if (arguments.has("output")) {
        writeOutputFile(path, [&](const Sink& sink, const Monitor&) { return sink(text.toStdString()); });
    }
    if (!arguments.has("output") || draws)
        print(text);
    printMessage(Words::sentences(ComparisonText::caption(study),
                                  format == StudyFormat::Table ? ComparisonText::footnote(study) : QString()));
    return ExitCode::Done;
}

} // namespace kt
