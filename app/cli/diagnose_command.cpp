#include "app/cli/diagnose_command.h"

#include "app/cli/check_command.h"
#include "app/cli/diagnosis_json.h"
#include "app/cli/terminal.h"
#include "app/core/document/opening.h"
#include "app/core/wording/language.h"
#include "app/core/wording/words.h"
#include "app/features/diagnosis/log_input.h"
#include "app/features/diagnosis/log_text.h"
#include "app/features/diagnosis/print_lines.h"
#include "solver/formats/read_error.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace kt {
namespace {

/// Feeds the file to `input` until `input` needs no more, the file ends, or the time is up. Returns the text that was
/// read. If the text turns out to be a call log, the rest of it is checked but not kept.
QByteArray readUntilAnswered(InputFile file, LogInput& input, const Limits& limits)
{
    // A program may hang or wait for a key after its log has shown a fault or a tour, so wait only this long for more.
    constexpr Seconds patience(1);
    const Budget budget(limits, {});
    std::optional<Stopwatch> sinceConclusive;
    const Monitor monitor{
        [&] { return budget.stopCause() || (sinceConclusive && sinceConclusive->elapsed() > patience); }};
    QByteArray text;
    try {
        for (QByteArray piece; !input.isDone() && !file.readInto(piece, 0, monitor); piece.clear()) {
            text += input.isLog() ? QByteArray() : piece;
            if (text.size() > static_cast<qsizetype>(maxBytesToRead))
                return readRestForOpening(file, text);
            input.add(piece);
            if (!input.isConclusive())
                sinceConclusive.reset();
            else if (!sinceConclusive)
                sinceConclusive.emplace();
        }
    } catch (const Cancelled&) {
        // Use what has arrived so far. Do not call finish(), because the last line may be only half written.
        return text;
    }
    input.finish();
    return text;
}

} // namespace

ExitCode DiagnoseCommand::execute(const Arguments& arguments)
{
    LogInput input([&] {
        if (!arguments.hasBoard())
            throw Failure(tr("This is a call log. Give the size of its board, such as --size 8."));
        return LogChecker::Options{arguments.board({}).value(), arguments.has("closed") ? Ending::Closed : Ending::Open,
                                   arguments.has("origin") ? std::optional(arguments.notation().origin())
                                                           : std::nullopt};
    });
    // A call log, which may never end, is accepted only if the board is given. So only then does reading have a default
    // time limit. Otherwise a slow program, or a person who is typing, may take any time.
    const QByteArray text =
        readUntilAnswered(InputFile::ofArgument(arguments.file().value()), input,
                          arguments.limits(arguments.hasBoard() ? Arguments::defaultLimits : Limits()));
    if (input.isLog())
        return printReport(input.report(), arguments);
    try {
        return CheckCommand::execute(arguments, text);
    } catch (const NoTourInText& failure) {
        reportFatalError(failure.message());
        const BoardSize size = arguments.hasBoard() ? arguments.board({})->size() : BoardSize();
        for (const QString& line : howToMakeLog(size).split(u'\n'))
            printMessage(line);
        return ExitCode::BadInput;
    }
}

ExitCode DiagnoseCommand::printReport(const LogReport& report, const Arguments& arguments)
{
    if (arguments.has("output"))
        throw Failure(tr("A call log cannot be written to a file."));
    if (arguments.hasMethod() || arguments.has("move-order"))
        printMessage(tr("A call log is checked against the rules of backtracking only, and not against a strategy."));
    const BoardSize size = report.board.size();
    const auto asked = arguments.namedStart(size);
    const bool startsElsewhere = asked && !report.steps.empty() && report.steps.front().square != asked;
    const bool hasPassed = report.endsInTour() && !startsElsewhere;
    const auto unmetStart = [&] {
        return startsElsewhere ? tr("It starts on %1, but %2 was asked for.")
                                     .arg(Words::square(report.steps.front().square, size), Words::square(*asked, size))
                               : QString();
    };
    if (arguments.wantsJson()) {
        const InEnglish inEnglish;
        QJsonObject object{
            {"rows", size.rows}, {"columns", size.columns}, {"visited", report.tally.depth()}, {"passed", hasPassed}};
        if (!hasPassed)
            object.insert(u"problem", Words::sentences(unmetStart(), LogText(report).whatHappened()));
        addLog(object, report);
        print(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    } else {
        print((Words::sentences(unmetStart(), textOf(report, arguments.limits(Arguments::defaultLimits))) + u'\n')
                  .toUtf8());
    }
    if (report.broken || startsElsewhere)
        return ExitCode::Failed;
    return hasPassed ? ExitCode::Done : ExitCode::GaveUp;
}

QString DiagnoseCommand::textOf(const LogReport& report, const Limits& limits)
{
    const LogText text(report);
    const LogOutlook outlook = outlookOf(report, Budget(limits, ProgressLine().monitor()));
    return (QStringList{text.whatHappened()} + text.advice() + text.outlook(outlook)).join(u'\n');
}

QString DiagnoseCommand::howToMakeLog(BoardSize size)
{
    QStringList lines{
        Words::sentences(tr("To find the bug, let your program print a call log."), LogText::whereToPrint())};
    for (const PrintLine& line : printLines)
        lines << QStringLiteral("    %1 %2").arg(QLatin1String(line.language), -11).arg(QLatin1String(line.code));
    const QString option = size.rows == size.columns ? QString::number(size.rows)
                                                     : QStringLiteral("%1x%2").arg(size.rows).arg(size.columns);
    lines << tr("Then run this, with the size of your board:")
          << QStringLiteral("    ./my-program | knights-tour diagnose - --size ") + option;
    return lines.join(u'\n');
}

} // namespace kt
