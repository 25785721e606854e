#include "app/cli/check_command.h"

#include "app/cli/diagnosis_json.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/wording/language.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/diagnosis_text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace kt {

namespace {

QJsonObject verdictJson(const CheckedTour& checked, std::size_t readings, const std::optional<Conformity>& conformity)
{
    const InEnglish inEnglish;
    const BoardSize size = checked.reading.tour.board.size();
    QJsonObject object{{QStringLiteral("verdict"), Verdicts::key(checked.judgement.verdict)},
                       {QStringLiteral("rows"), size.rows},
                       {QStringLiteral("columns"), size.columns},
                       {QStringLiteral("visited"), checked.judgement.visited},
                       {QStringLiteral("read_as"), Verdicts::howRead(checked.reading)},
                       {QStringLiteral("readings"), static_cast<int>(readings)}};
    object.insert(u"boards", checked.reading.boardCount);
    object.insert(u"stuck", checked.judgement.isStuck);
    if (const WrittenTour& tour = checked.reading.tour; !tour.trace.empty()) {
        object.insert(u"advances", static_cast<qint64>(tour.traceTally().advances));
        object.insert(u"backtracks", static_cast<qint64>(tour.traceTally().backtracks));
    }
    if (const auto other = Verdicts::otherVerdict(checked.judgement, checked.reading))
        object.insert(u"other_verdict", Verdicts::key(*other));
    if (checked.isValid()) {
        object.insert(u"symmetry", QString::fromStdString(std::string(nameOf(checked.judgement.symmetry))));
        object.insert(u"magic", checked.judgement.isMagic);
    }
    if (checked.judgement.fault)
        object.insert(u"problem", Verdicts::fault(*checked.judgement.fault, size));
    // One that gave up has no answer, and null would claim that there is no departure.
    if (conformity && !std::holds_alternative<GaveUp>(*conformity)) {
        const auto* departure = std::get_if<Departure>(&*conformity);
        object.insert(u"departs_at", departure ? QJsonValue(departure->move) : QJsonValue());
        object.insert(u"compared", departure ? departure->move : std::get<NoDeparture>(*conformity).judged);
    }
    return object;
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

void CheckCommand::printOtherReadings(const CheckedTours& readings, std::size_t taken)
{
    constexpr std::size_t maxListed = 48;
    for (std::size_t other = 0; other < std::min(readings.size(), maxListed); ++other) {
        if (other != taken)
            printError(tr("With --reading %1 it is read as: %2.")
                           .arg(other + 1)
                           .arg(Verdicts::howRead(readings[other]->reading)));
    }
    if (readings.size() > maxListed)
        printError(tr("There are more readings, up to --reading %1.").arg(readings.size()));
}

ExitCode CheckCommand::execute(const Arguments& arguments)
{
    const bool asJson = arguments.choice("format", {QStringLiteral("text"), QStringLiteral("json")}) == 1;
    const bool diagnoses = arguments.command() == Command::Diagnose;
    const bool hasRanking = arguments.has("heuristic") || arguments.has("rule");
    Request request{{}, arguments.strategy({}), arguments.limits({.time = Seconds(30)})};
    if (!request.searchRules())
        throw Failure(
            tr("auto does not rank moves, so a tour cannot be compared with it: choose another --heuristic."));
    for (const char* option : {"move-order", "closed", "seed", "time-limit"}) {
        if (arguments.has(option) && !hasRanking && !diagnoses)
            throw Failure(tr("With check, --%1 needs --heuristic or --rule.").arg(QLatin1String(option)));
    }
    const TourOutput output(arguments, std::nullopt, OutputFormat::None);
    const OpenedDocument opened = openForChecking(arguments);
    const CheckedTours& readings = opened.readings;
    const QString name = QDir::toNativeSeparators(arguments.file().value());
    if (opened.state.board().size().area() > maxSquaresToRead)
        throw Failure(QCoreApplication::translate("Files", "%1: %2")
                          .arg(name, Verdicts::unreadable({ReadError::Kind::TooManySquares})));
    if (readings.empty())
        throw Failure(tr("%1 contains a board, but no tour to check.").arg(name));
    const std::size_t taken = arguments.number("reading", 1, std::ssize(readings), 1) - 1;
    const CheckedTour& checked = *readings[taken];

    const DocumentState state = DocumentState::ofReading(opened.state.request, readings, taken);
    request.puzzle = {state.board(), state.request.puzzle.start,
                      arguments.has("closed") ? Ending::Closed : Ending::Open};
    if (!request.methodApplies())
        throw Failure(Outcomes::notApplicable(request));
    const Ties ties = arguments.has("move-order") ? Ties::ByMoveOrder : Ties::EitherWay;
    const auto conformity = hasRanking
                                ? std::optional(firstDeparture(request, *checked.path, ties, ProgressLine().monitor()))
                                : std::nullopt;

    const std::optional<Square> askedStart = arguments.namedStart(state.board().size());
    std::optional<Diagnosis> diagnosis;
    if (diagnoses)
        diagnosis = diagnose(checked.reading.tour, checked.judgement, request.puzzle.ending,
                             Budget(request.limits, ProgressLine().monitor()));

    output.write(state);
    if (asJson) {
        QJsonObject object = verdictJson(checked, readings.size(), conformity);
        if (diagnosis) {
            const InEnglish inEnglish;
            addDiagnosis(object, *diagnosis, checked.reading.tour);
            if (const QString hints = DiagnosisText(checked, *diagnosis).hints(askedStart); !hints.isEmpty())
                object.insert(u"hint", hints);
        }
        print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    } else {
        QStringList lines{diagnosis ? DiagnosisText(checked, *diagnosis).report(askedStart)
                                    : Words::sentences(Verdicts::inFull(checked.judgement, checked.reading),
                                                       Verdicts::readAs(checked.reading))};
        if (conformity)
            lines << RuleText::conformity(*conformity, request, ties, checked.reading.tour);
        print((lines.join(u'\n') + u'\n').toUtf8());
    }
    printOtherReadings(readings, taken);
    if (diagnosis && diagnosis->extent == Diagnosis::Extent::GaveUp) {
        printError(tr("The diagnosis gave up at the limit of %1.").arg(Words::duration(request.limits.time)));
        return ExitCode::GaveUp;
    }
    if (conformity && std::holds_alternative<GaveUp>(*conformity)) {
        printError(Outcomes::gaveUp(request.limits, std::get<GaveUp>(*conformity).cause));
        return ExitCode::GaveUp;
    }
    return checked.isValid() ? ExitCode::Done : ExitCode::NoTour;
}

} // namespace kt
