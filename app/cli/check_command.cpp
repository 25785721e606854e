#include "app/cli/check_command.h"

#include "app/cli/assessment.h"
#include "app/cli/diagnose_command.h"
#include "app/cli/diagnosis_json.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/wording/language.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/rule_text.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/diagnosis_text.h"
#include "solver/diagnosis/log_checker.h"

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
    if (const CheckedTour* alternative = assessment.alternative())
        object.insert(u"other_verdict", Verdicts::key(alternative->judgement.verdict));
    if (checked.isValid()) {
        object.insert(u"symmetry", QString::fromStdString(std::string(nameOf(checked.judgement.symmetry))));
        object.insert(u"magic", checked.judgement.isMagic);
    }
    if (!assessment.hasPassed())
        object.insert(u"problem", assessment.problem());
    // Add where the tour first differs from the chosen heuristic. If that comparison gave up, leave the fields out,
    // because a null would mean that the tour never differs.
    if (conformity && !std::holds_alternative<GaveUp>(*conformity)) {
        const auto* departure = std::get_if<Departure>(&*conformity);
        object.insert(u"departs_at", departure ? QJsonValue(departure->move) : QJsonValue());
        object.insert(u"compared", departure ? departure->move : std::get<NoDeparture>(*conformity).judged);
    }
    return object;
}

std::optional<LogReport> traceReportOf(const CheckedTour& checked, Ending ending)
{
    const WrittenTour& tour = checked.reading.tour;
    const bool canCheck = !tour.trace.empty() && tour.board.size().area() <= LogChecker::maxSquares;
    return canCheck ? std::optional(checkTrace(tour, checked.reading.origin, ending)) : std::nullopt;
}

void addFindings(QJsonObject& object, const Assessment& assessment, const Diagnosis& diagnosis)
{
    const InEnglish inEnglish;
    const CheckedTour& checked = assessment.checked();
    addDiagnosis(object, diagnosis, checked.reading.tour);
    if (const QString hints = DiagnosisText(checked, diagnosis).hints(assessment.askedStart()); !hints.isEmpty())
        object.insert(u"hint", hints);
    if (const auto report = traceReportOf(checked, diagnosis.ending))
        addLog(object, *report);
}

QString findingsText(const Assessment& assessment, const Diagnosis& diagnosis, const Limits& limits)
{
    const CheckedTour& checked = assessment.checked();
    const DiagnosisText text(checked, diagnosis);
    QStringList lines{Words::sentences(assessment.text(), text.firstMistake())};
    const auto report = traceReportOf(checked, diagnosis.ending);
    lines << (report ? DiagnoseCommand::textOf(*report, limits) : text.report(assessment.askedStart()));
    if (!report && text.needsCallLog())
        lines << DiagnoseCommand::howToMakeLog(checked.path->size());
    return lines.join(u'\n');
}

} // namespace

ExitCode CheckCommand::execute(const Arguments& arguments, const QByteArray& text)
{
    const bool asJson = arguments.wantsJson();
    const bool diagnoses = arguments.command() == Command::Diagnose;
    const bool hasRanking = arguments.hasMethod();
    Request request{{}, arguments.strategy({}), arguments.limits(Arguments::defaultLimits)};
    if (!request.searchRules())
        throw Failure(
            tr("auto does not rank moves, so a tour cannot be compared with it: choose another --heuristic."));
    for (const char* option : {"move-order", "seed", "time-limit"}) {
        if (arguments.has(option) && !hasRanking && !diagnoses)
            throw Failure(tr("With check, --%1 needs --heuristic or --rule.").arg(QLatin1String(option)));
    }
    const TourOutput output(arguments, std::nullopt, OutputFormat::None);
    const Assessment assessment(text, arguments.file().value(), arguments);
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

    std::optional<Diagnosis> diagnosis;
    if (diagnoses)
        diagnosis = diagnose(checked.asOutput(request.puzzle.ending), Budget(request.limits, ProgressLine().monitor()));

    output.write(state);
    if (asJson) {
        QJsonObject object = verdictJson(assessment, conformity);
        if (diagnosis)
            addFindings(object, assessment, *diagnosis);
        print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    } else {
        // The diagnosis depends on how the output is read, so leave it out if two ways to read it are equally likely.
        QStringList lines{diagnosis && !assessment.alternative() ? findingsText(assessment, *diagnosis, request.limits)
                                                                 : assessment.text()};
        if (conformity)
            lines << RuleText::conformity(*conformity, request, ties, checked.reading.tour);
        print((lines.join(u'\n') + u'\n').toUtf8());
    }
    for (const QString& line : assessment.otherReadings())
        printMessage(line);
    if (diagnosis && diagnosis->completeness == Diagnosis::Completeness::GaveUp) {
        printMessage(tr("The diagnosis gave up at the limit of %1.").arg(Words::duration(request.limits.time)));
        return ExitCode::GaveUp;
    }
    if (conformity && std::holds_alternative<GaveUp>(*conformity)) {
        printMessage(Outcomes::gaveUp(request.limits, std::get<GaveUp>(*conformity).cause));
        return ExitCode::GaveUp;
    }
    return assessment.hasPassed() ? ExitCode::Done : ExitCode::Failed;
}

} // namespace kt
