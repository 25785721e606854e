#include "app/cli/check_command.h"

#include "app/cli/assessment.h"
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

QJsonObject verdictJson(const Assessment& assessment, const std::optional<Conformity>& conformity)
{
    const InEnglish inEnglish;
    const CheckedTour& checked = assessment.checked();
    const BoardSize size = checked.reading.tour.board.size();
    QJsonObject object{{QStringLiteral("verdict"), Verdicts::key(checked.judgement.verdict)},
                       {QStringLiteral("rows"), size.rows},
                       {QStringLiteral("columns"), size.columns},
                       {QStringLiteral("visited"), checked.judgement.visited},
                       {QStringLiteral("read_as"), Verdicts::howRead(checked.reading)},
                       {QStringLiteral("readings"), static_cast<int>(assessment.readingCount())}};
    object.insert(u"passed", assessment.hasPassed());
    object.insert(u"size_assumed", checked.reading.isSizeAssumed);
    object.insert(u"boards", checked.reading.boardCount);
    object.insert(u"stuck", checked.judgement.isStuck);
    if (const WrittenTour& tour = checked.reading.tour; !tour.trace.empty()) {
        object.insert(u"advances", static_cast<qint64>(tour.traceTally().advances));
        object.insert(u"backtracks", static_cast<qint64>(tour.traceTally().backtracks));
    }
    if (const CheckedTour* rival = assessment.rival())
        object.insert(u"other_verdict", Verdicts::key(rival->judgement.verdict));
    if (checked.isValid()) {
        object.insert(u"symmetry", QString::fromStdString(std::string(nameOf(checked.judgement.symmetry))));
        object.insert(u"magic", checked.judgement.isMagic);
    }
    if (!assessment.hasPassed())
        object.insert(u"problem", assessment.problem());
    // One that gave up has no answer, and null would claim that there is no departure.
    if (conformity && !std::holds_alternative<GaveUp>(*conformity)) {
        const auto* departure = std::get_if<Departure>(&*conformity);
        object.insert(u"departs_at", departure ? QJsonValue(departure->move) : QJsonValue());
        object.insert(u"compared", departure ? departure->move : std::get<NoDeparture>(*conformity).judged);
    }
    return object;
}

} // namespace

ExitCode CheckCommand::execute(const Arguments& arguments)
{
    const bool asJson = arguments.choice("format", {QStringLiteral("text"), QStringLiteral("json")}) == 1;
    const bool diagnoses = arguments.command() == Command::Diagnose;
    const bool hasRanking = arguments.has("heuristic") || arguments.has("rule");
    Request request{{}, arguments.strategy({}), arguments.limits({.time = Seconds(30)})};
    if (!request.searchRules())
        throw Failure(
            tr("auto does not rank moves, so a tour cannot be compared with it: choose another --heuristic."));
    for (const char* option : {"move-order", "seed", "time-limit"}) {
        if (arguments.has(option) && !hasRanking && !diagnoses)
            throw Failure(tr("With check, --%1 needs --heuristic or --rule.").arg(QLatin1String(option)));
    }
    const TourOutput output(arguments, std::nullopt, OutputFormat::None);
    const QString name = arguments.file().value();
    const Assessment assessment(readForOpening(InputFile::ofArgument(name)), name, arguments);
    const CheckedTour& checked = assessment.checked();
    const DocumentState state = assessment.state();
    request.puzzle = {state.board(), state.request.puzzle.start,
                      arguments.has("closed") ? Ending::Closed : Ending::Open};
    if (!request.methodApplies())
        throw Failure(Outcomes::notApplicable(request));
    const Ties ties = arguments.has("move-order") ? Ties::ByMoveOrder : Ties::EitherWay;
    const auto conformity = hasRanking
                                ? std::optional(firstDeparture(request, *checked.path, ties, ProgressLine().monitor()))
                                : std::nullopt;

    const auto askedStart = state.board().size().contains(assessment.askedStart().value_or(Square{}))
                                ? assessment.askedStart()
                                : std::nullopt;
    std::optional<Diagnosis> diagnosis;
    if (diagnoses)
        diagnosis = diagnose(checked.asOutput(request.puzzle.ending), Budget(request.limits, ProgressLine().monitor()));

    output.write(state);
    if (asJson) {
        QJsonObject object = verdictJson(assessment, conformity);
        if (diagnosis) {
            const InEnglish inEnglish;
            addDiagnosis(object, *diagnosis, checked.reading.tour);
            if (const QString hints = DiagnosisText(checked, *diagnosis).hints(askedStart); !hints.isEmpty())
                object.insert(u"hint", hints);
        }
        print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    } else {
        QStringList lines{assessment.text()};
        // Which program printed the output depends on how that is read.
        if (diagnosis && !assessment.rival()) {
            const DiagnosisText text(checked, *diagnosis);
            lines = QStringList{Words::sentences(lines.front(), text.firstMistake()), text.report(askedStart)};
        }
        if (conformity)
            lines << RuleText::conformity(*conformity, request, ties, checked.reading.tour);
        print((lines.join(u'\n') + u'\n').toUtf8());
    }
    for (const QString& line : assessment.otherReadings())
        printError(line);
    if (diagnosis && diagnosis->extent == Diagnosis::Extent::GaveUp) {
        printError(tr("The diagnosis gave up at the limit of %1.").arg(Words::duration(request.limits.time)));
        return ExitCode::GaveUp;
    }
    if (conformity && std::holds_alternative<GaveUp>(*conformity)) {
        printError(Outcomes::gaveUp(request.limits, std::get<GaveUp>(*conformity).cause));
        return ExitCode::GaveUp;
    }
    return assessment.hasPassed() ? ExitCode::Done : ExitCode::NoTour;
}

} // namespace kt
