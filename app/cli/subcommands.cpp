#include "app/cli/subcommands.h"

#include "app/cli/explain_command.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/document/opening.h"
#include "app/render/comparison_map.h"
#include "app/support/failure.h"
#include "app/support/file_names.h"
#include "app/support/output_file.h"
#include "app/wording/comparison_text.h"
#include "app/wording/condition_text.h"
#include "app/wording/language.h"
#include "app/wording/outcomes.h"
#include "app/wording/verdicts.h"
#include "app/wording/words.h"
#include "solver/count/count.h"
#include "solver/solve.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace kt {
namespace {

QStringList wordsOf(const char* text)
{
    return QString::fromLatin1(text).split(u' ');
}

StartGrid startsFor(const Arguments& arguments, const Request& request)
{
    const BoardSize size = request.puzzle.board.size();
    if (arguments.has("start"))
        return {{request.puzzle.start.row}, {request.puzzle.start.column}};
    if (!arguments.has("sample"))
        return StartGrid::usual(size);
    const auto limit = static_cast<int>(arguments.number("sample", 0, INT32_MAX, 0));
    return StartGrid::spread(size, limit == 0 ? size.area() : limit);
}

QByteArray verdictJson(const CheckedTour& checked, std::size_t readings)
{
    const InEnglish inEnglish;
    const BoardSize size = checked.reading.tour.board.size();
    QJsonObject object{{QStringLiteral("verdict"), Verdicts::key(checked.judgement.verdict)},
                       {QStringLiteral("rows"), size.rows},
                       {QStringLiteral("columns"), size.columns},
                       {QStringLiteral("visited"), checked.judgement.visited},
                       {QStringLiteral("read_as"), Verdicts::howRead(checked.reading)},
                       {QStringLiteral("readings"), static_cast<int>(readings)}};
    if (checked.isValid()) {
        object.insert(u"symmetry", QString::fromStdString(std::string(nameOf(checked.judgement.symmetry))));
        object.insert(u"magic", checked.judgement.isMagic);
    }
    if (checked.judgement.fault)
        object.insert(u"problem", Verdicts::fault(*checked.judgement.fault, size));
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

/// Squares to block are named on the text's own board, so without a size that is found first.
OpenedDocument openForChecking(const Arguments& arguments)
{
    const QString name = arguments.file().value();
    const QByteArray bytes = readForOpening(name == u"-" ? InputFile(InputFile::StandardInput()) : InputFile(name));
    const bool isSized = arguments.has("size") || arguments.has("board");
    OpenedDocument opened = isSized ? OpenedDocument() : openText(bytes, name, {});
    if (const auto board = arguments.board(opened.state.board().size()))
        opened = openText(bytes, name, {}, board->size(), board->blocked());
    return opened;
}

} // namespace

bool Subcommands::drawsPictures(const Arguments& arguments)
{
    return Exporter::formatOf(arguments.text("output")).has_value();
}

bool Subcommands::opensWindow(const Arguments& arguments)
{
    return arguments.command() == Command::Window && !arguments.has("help") && !arguments.has("version");
}

ExitCode Subcommands::execute(const Arguments& arguments)
{
    if (arguments.has("help") || arguments.has("version")) {
        const QString version = QStringLiteral("knights-tour %1\n").arg(QCoreApplication::applicationVersion());
        print((arguments.has("help") ? OptionTable::help(arguments.command()) : version).toUtf8());
        return ExitCode::Done;
    }
    switch (arguments.command()) {
    case Command::Explain: return ExplainCommand::execute(arguments);
    case Command::Compare: return compare(arguments);
    case Command::Count: return count(arguments);
    case Command::Check: return check(arguments);
    default: return solve(arguments);
    }
}

QString Subcommands::summaryOf(const Request& request, const SolveResult& result)
{
    QString text = Outcomes::of(request, result.solution);
    if (result.solutions && result.tour())
        text = Words::sentences(text, ConditionText::solutions(*result.solutions));
    const QString method = Words::key(request.strategy.method);
    const QString seed = QString::number(static_cast<std::uint64_t>(request.strategy.seed));
    // Auto does not count its work in advances and backtracks.
    if (!request.searchRules())
        return Words::sentences(text, tr("(%1, seed %2: %3)").arg(method, seed, Words::duration(result.time)));
    return Words::sentences(text, tr("(%1, seed %2: advances %3, backtracks %4, %5)")
                                      .arg(method, seed, Words::number(result.tally.advances),
                                           Words::number(result.tally.backtracks), Words::duration(result.time)));
}

ExitCode Subcommands::solve(const Arguments& arguments)
{
    Request request = arguments.request({.strategy = {Constructing()}, .limits = {.time = Seconds(30)}});
    const auto format =
        static_cast<OutputFormat>(arguments.choice("format", wordsOf("grid moves csv json npy trace none")));
    const TourOutput output(arguments, arguments.has("format") ? std::optional(format) : std::nullopt,
                            OutputFormat::Grid);
    output.checkLimits(request);

    const SolveResult result = kt::solve(request, ProgressLine().monitor());
    if (result.chosenStart)
        request.puzzle = request.puzzle.startingAt(*result.chosenStart);
    output.write(request, result);
    say(summaryOf(request, result));
    if (result.outcome() == Outcome::GaveUp)
        return ExitCode::GaveUp;
    return result.outcome() == Outcome::Tour ? ExitCode::Done : ExitCode::NoTour;
}

ExitCode Subcommands::compare(const Arguments& arguments)
{
    const Request base = arguments.request({.limits = {.steps = CompareRequest::defaultStepLimit}});
    CompareRequest request{base, arguments.methods(), startsFor(arguments, base)};
    if (request.methods.empty())
        request.methods = comparableMethods(base.puzzle.board.size(), request.starts);
    for (const Method& method : request.methods) {
        if (!appliesTo(method, base.puzzle.board.size(), base.puzzle.start))
            throw Failure(Outcomes::notApplicable({base.puzzle, {method}}));
    }
    const bool asCsv = arguments.choice("format", wordsOf("table csv")) == 1;
    const PictureOptions picture = arguments.pictureOptions(PictureOptions().longerSide);
    const QString path = arguments.text("output");
    const QString extension = extensionOf(path);
    if (arguments.has("output") && !wordsOf("csv txt png").contains(extension))
        throw Failure(
            tr("A comparison cannot be written to \"%1\": end the name in csv, txt or png.").arg(readableName(path)));
    if (arguments.has("output"))
        OutputFile::checkWritable(path);

    const Comparison comparison = kt::compare(request, ProgressLine().monitor()).value();
    const QByteArray text =
        asCsv || extension == u"csv" ? ComparisonText::csv(comparison) : ComparisonText::table(comparison).toUtf8();
    if (extension == u"png") {
        const InterruptGuard guard(path);
        Exporter::writePng(ComparisonMap(comparison, picture.look.theme()).picture(picture.longerSide), path);
    } else if (arguments.has("output")) {
        writeOutputFile(path, [&](const Sink& sink, const Monitor&) { return sink(text.toStdString()); });
    }
    if (!arguments.has("output") || extension == u"png")
        print(text);
    say(Words::sentences(ComparisonText::caption(comparison),
                         tr("Seed %1.").arg(static_cast<std::uint64_t>(base.strategy.seed))));
    return ExitCode::Done;
}

ExitCode Subcommands::count(const Arguments& arguments)
{
    const Request request = arguments.request();
    const CountRequest question{request.puzzle.board, request.puzzle.ending,
                                arguments.has("start") ? std::optional(request.puzzle.start) : std::nullopt,
                                request.puzzle.conditions.end};
    if (!canCount(question))
        throw Failure(Outcomes::tooLargeToCount(request.puzzle.board));
    const Stopwatch stopwatch;
    const auto isLate = [&] {
        return request.limits.time > Seconds::zero() && stopwatch.elapsed() > request.limits.time;
    };
    const auto total = countTours(question, {isLate, ProgressLine().monitor().report});
    if (!total) {
        say(tr("The count gave up at the limit of %1.").arg(Words::duration(request.limits.time)));
        return ExitCode::GaveUp;
    }
    print(QByteArray::number(static_cast<qulonglong>(*total)) + '\n');
    return ExitCode::Done;
}

ExitCode Subcommands::check(const Arguments& arguments)
{
    const bool asJson = arguments.choice("format", wordsOf("text json")) == 1;
    const TourOutput output(arguments, std::nullopt, OutputFormat::None);
    const OpenedDocument opened = openForChecking(arguments);
    const CheckedTours& readings = opened.readings;
    const QString name = readableName(arguments.file().value());
    if (opened.state.board().size().area() > mostSquaresToRead)
        throw Failure(QCoreApplication::translate("Files", "%1: %2")
                          .arg(name, Verdicts::unreadable({ReadError::Kind::TooManySquares})));
    if (readings.empty())
        throw Failure(tr("%1 holds a board, but no tour to check.").arg(name));
    const std::size_t taken = arguments.number("reading", 1, std::ssize(readings), 1) - 1;
    const CheckedTour& checked = *readings[taken];

    output.write(DocumentState::ofReading(opened.state.request, readings, taken));
    print(asJson ? verdictJson(checked, readings.size())
                 : Verdicts::inFull(checked.judgement, checked.reading).toUtf8() + '\n');
    for (std::size_t other = 0; other < readings.size(); ++other) {
        if (other != taken)
            say(tr("With --reading %1 it is read as: %2.")
                    .arg(other + 1)
                    .arg(Verdicts::howRead(readings[other]->reading)));
    }
    return checked.isValid() ? ExitCode::Done : ExitCode::NoTour;
}

} // namespace kt
