#include "app/cli/check_many_command.h"

#include "app/cli/assessment.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/wording/language.h"
#include "app/core/wording/verdicts.h"
#include "app/core/wording/words.h"

#include <QDir>

namespace kt {
namespace {

struct FileResult {
    /// The first cells of the file's row: its name, its verdict, and the numbers of rows, columns and visited squares.
    QStringList facts;
    bool hasPassed = false;
    QString problem{};
};

FileResult resultOfFile(const QString& path, const Arguments& arguments)
{
    const QString name = QDir::toNativeSeparators(QDir::cleanPath(path));
    try {
        const Assessment assessment(readForOpening(InputFile::ofArgument(path)), path, arguments);
        const CheckedTour& checked = assessment.checked();
        return {{name, Verdicts::key(checked.judgement.verdict), QString::number(checked.path->size().rows),
                 QString::number(checked.path->size().columns), QString::number(checked.judgement.visited)},
                assessment.hasPassed(),
                assessment.problem()};
    } catch (const Failure& failure) {
        return {{name, QStringLiteral("unreadable"), {}, {}, {}}, false, failure.message()};
    }
}

QByteArray csvOfResults(const std::vector<QStringList>& rows)
{
    QString csv = QStringLiteral("file,verdict,rows,columns,visited,passed,problem\n");
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), Words::csvField);
        csv += row.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

} // namespace

QString CheckManyCommand::tableOf(const std::vector<QStringList>& rows)
{
    std::vector<QStringList> table{{tr("File"), tr("Verdict"), tr("Rows"), tr("Columns"), tr("Visited"), tr("Passed")}};
    QStringList problems{tr("Problem")};
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), Words::plain);
        problems << row.takeLast();
        table.push_back(row);
    }
    // Words::table() aligns to the right, which does not suit sentences, so the problems are appended afterwards.
    QStringList lines = Words::table(table).split(u'\n');
    for (qsizetype line = 0; line < problems.size(); ++line)
        lines[line] += problems[line].isEmpty() ? QString() : QStringLiteral("  ") + problems[line];
    return lines.join(u'\n');
}

ExitCode CheckManyCommand::execute(const Arguments& arguments)
{
    const QString output = arguments.path("output");
    const bool asCsv =
        arguments.choice("format", {QStringLiteral("text"), QStringLiteral("csv")}) == 1 || arguments.has("output");
    if (arguments.has("output") && arguments.text("format").toLower() != u"csv" &&
        !output.endsWith(u".csv", Qt::CaseInsensitive))
        throw Failure(tr("The results for several files can be written only as CSV."));
    if (arguments.hasMethod())
        throw Failure(tr("Only one file at a time can be compared with a heuristic or a rule."));
    const QStringList files = arguments.filesToCheck();
    if (files.isEmpty())
        throw Failure(tr("The folder has no files."));
    // Parse the options once here, so that a bad option gives one error instead of failing every file.
    const auto board = arguments.hasBoard() ? arguments.board({}) : std::nullopt;
    arguments.namedStart(board ? board->size() : BoardSize{BoardSize::maxSide, BoardSize::maxSide});

    std::optional<InEnglish> inEnglish;
    if (asCsv)
        inEnglish.emplace();
    std::vector<QStringList> rows;
    bool allPassed = true;
    for (const QString& file : files) {
        const FileResult result = resultOfFile(file, arguments);
        rows.push_back(result.facts + QStringList{result.hasPassed ? QStringLiteral("true") : QStringLiteral("false"),
                                                  result.problem});
        allPassed = allPassed && result.hasPassed;
    }
    inEnglish.reset();
    if (arguments.has("output"))
        writeOutputFile(output, [&](const Sink& sink, const Monitor& /*monitor*/) {
            return sink(csvOfResults(rows).toStdString());
        });
    else
        print(asCsv ? csvOfResults(rows) : tableOf(rows).toUtf8());
    return allPassed ? ExitCode::Done : ExitCode::Failed;
}

} // namespace kt
