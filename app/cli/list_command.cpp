#include "app/cli/list_command.h"

#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "app/core/io/failure.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/words.h"
#include "solver/analysis/tour_list.h"
#include "solver/starts.h"

namespace kt {

Request ListCommand::requestOf(const Arguments& arguments)
{
    if (arguments.wantsSearch())
        throw Failure(tr("--tours cannot be used with --no-backtrack or --search-anyway."));
    const bool isNamed = arguments.hasMethod();
    Request request = arguments.request({.strategy = {.method = Searching{Heuristic::Backtracking}, .prune = !isNamed},
                                         .limits = Arguments::defaultLimits});
    if (!request.searchRules())
        throw Failure(tr("--tours needs a search, so it cannot be used with auto or --symmetry."));
    return request;
}

ExitCode ListCommand::execute(const Arguments& arguments)
{
    const std::int64_t wanted = arguments.tours();
    Request request = requestOf(arguments);
    if (request.puzzle.start && ImpossibleStarts(request.puzzle).contains(*request.puzzle.start))
        arguments.moveDefaultStart(request);
    ListedTours listed;
    TourOutput::ofSolve(arguments).writeEach(
        request.puzzle.board, [&](const TourOutput::Write& write, const Monitor& monitor) {
            std::int64_t written = 0;
            listed = listTours(
                request, [&](const Tour& tour) { return write(tour) && ++written < wanted; }, monitor);
        });

    const QString count = Words::number(listed.count);
    const int plural = Words::pluralOf(listed.count);
    const QString found = tr("Listed %1 tour(s).", nullptr, plural).arg(count);
    if (listed.ending && std::holds_alternative<GaveUp>(*listed.ending)) {
        printMessage(listed.count == 0 ? Outcomes::of(request, *listed.ending)
                                       : Words::sentences(found, tr("The search for more gave up at its limit.")));
        return ExitCode::GaveUp;
    }
    if (listed.count == 0) {
        printMessage(Outcomes::of(request, listed.ending.value()));
        return ExitCode::Failed;
    }
    printMessage(Words::sentences(found, listed.ending ? tr("There are no more.") : QString()));
    return ExitCode::Done;
}

} // namespace kt
