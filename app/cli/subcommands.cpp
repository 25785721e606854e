#include "app/cli/subcommands.h"

#include "app/cli/check_command.h"
#include "app/cli/check_many_command.h"
#include "app/cli/compare_command.h"
#include "app/cli/count_command.h"
#include "app/cli/diagnose_command.h"
#include "app/cli/explain_command.h"
#include "app/cli/help_text.h"
#include "app/cli/lesson_command.h"
#include "app/cli/list_command.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/document/opening.h"
#include "app/core/io/failure.h"
#include "app/core/wording/condition_text.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "solver/solve.h"

namespace kt {
bool Subcommands::drawsPictures(const Arguments& arguments)
{
    return arguments.command() == Command::Lesson || Exporter::formatOf(arguments.path("output")).has_value();
}

bool Subcommands::opensWindow(const Arguments& arguments)
{
    return arguments.command() == Command::Window && !arguments.has("help") && !arguments.has("version");
}

ExitCode Subcommands::execute(const Arguments& arguments)
{
    if (arguments.has("help") || arguments.has("version")) {
        const QString version = QStringLiteral("knights-tour %1\n").arg(QCoreApplication::applicationVersion());
        print((arguments.has("help") ? HelpText::of(arguments.command()) : version).toUtf8());
        return ExitCode::Done;
    }
    arguments.checkOutput();
    useNotation(arguments.notation());
    switch (arguments.command()) {
    case Command::Explain: return ExplainCommand::execute(arguments);
    case Command::Compare: return CompareCommand::execute(arguments);
    case Command::Count: return CountCommand::execute(arguments);
    case Command::Lesson: return LessonCommand::execute(arguments);
    case Command::Check:
        return arguments.checksMany()
                   ? CheckManyCommand::execute(arguments)
                   : CheckCommand::execute(arguments, readForOpening(InputFile::ofArgument(arguments.file().value())));
    case Command::Diagnose: return DiagnoseCommand::execute(arguments);
    default: return arguments.has("tours") ? ListCommand::execute(arguments) : solve(arguments);
    }
}

QString Subcommands::summaryOf(const Request& request, const SolveResult& result)
{
    QString text = Outcomes::of(request, result.solution);
    if (result.solutions && result.tour())
        text = Words::sentences(text, ConditionText::solutions(*result.solutions));
    const QString method = Words::key(request.strategy.method);
    const QString seed = QString::number(static_cast<std::uint64_t>(request.strategy.seed));
    // The method "auto" builds its tour without a search, so it has no advances or backtracks to report.
    if (!request.searchRules())
        return Words::sentences(text, tr("(%1, seed %2: %3)").arg(method, seed, Words::duration(result.time)));
    return Words::sentences(text, tr("(%1, seed %2: advances %3, backtracks %4, %5)")
                                      .arg(method, seed, Words::number(result.tally.advances),
                                           Words::number(result.tally.backtracks), Words::duration(result.time)));
}

ExitCode Subcommands::solve(const Arguments& arguments)
{
    Request request = arguments.request({.strategy = {Constructing()}, .limits = Arguments::defaultLimits});
    const TourOutput output = TourOutput::ofSolve(arguments);
    output.checkLimits(request);

    SolveResult result = kt::solve(request, ProgressLine().monitor(), arguments.proofs());
    if (result.outcome() == Outcome::Impossible && arguments.moveDefaultStart(request))
        result = kt::solve(request, ProgressLine().monitor(), arguments.proofs());
    if (result.chosenStart)
        request.puzzle.start = result.chosenStart;
    output.write(request, result);
    printMessage(summaryOf(request, result));
    if (result.outcome() == Outcome::GaveUp)
        return ExitCode::GaveUp;
    return result.outcome() == Outcome::Tour ? ExitCode::Done : ExitCode::Failed;
}

} // namespace kt
