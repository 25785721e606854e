#include "solver/diagnosis/log_outlook.h"

#include "solver/analysis/finisher.h"
#include "solver/diagnosis/matching.h"

namespace kt {
namespace {

std::optional<ProgramModel> programTakingSteps(const LogReport& report, const Budget& budget)
{
    // A very short log would match every way of ranking moves. Steps beyond `maxSteps` seldom add information.
    constexpr std::size_t minSteps = 10;
    constexpr std::size_t maxSteps = 20'000;
    if (report.steps.size() < minSteps)
        return std::nullopt;
    const auto steps = std::span(report.steps).first(std::min(report.steps.size(), maxSteps));
    Matcher matcher(report.board, budget);
    for (const std::string_view rule : known_rules::all) {
        const ProgramMatch match =
            matcher.matchSteps({.rule = rule, .isClosed = report.ending == Ending::Closed}, steps);
        if (!match.difference || !match.difference->written)
            return match.program;
    }
    return std::nullopt;
}

/// Predicts the call at which the tour is found. That depends on how the program is written, which its log shows.
std::optional<std::int64_t> lastCallOf(const LogReport& report, const ProgramModel& program,
                                       const Explanation& explanation)
{
    if (!explanation.tour || !explanation.total.isExact)
        return std::nullopt;
    const Tour& tour = *explanation.tour;
    const auto backtracks = static_cast<std::int64_t>(explanation.total.backtracks);
    // A recursion that tests before it calls logs one call per advance. A loop logs one call per step.
    if (report.tally.backtracks > 0 && report.calls == report.tally.advances)
        return tour.length() + backtracks;
    if (report.tally.backtracks > 0 && report.calls == report.tally.steps())
        return tour.length() + 2 * backtracks;
    if (!report.callsBeforeTesting || program.rule != known_rules::unranked)
        return std::nullopt;
    // A recursion that calls before it tests makes eight calls from each square that it backtracks from. From a square
    // of the tour, it makes one call for each move up to and including the right one.
    std::int64_t calls = 1 + moveCount * backtracks;
    for (MoveNumber number = 1; number < tour.length(); ++number)
        calls += 1 + program.moveOrder->placeOf(moveBetween(tour.squareAt(number), tour.squareAt(number + 1)).value());
    return calls;
}

} // namespace

LogOutlook outlookOf(const LogReport& report, const Budget& budget)
{
    LogOutlook outlook;
    if (report.steps.empty() || report.endsInTour())
        return outlook;
    const Square start = report.steps.front().square;
    try {
        Finisher finisher({report.board, start, report.ending}, budget);
        outlook.hasTour = finisher.canFinish({&start, 1});
        if (report.broken && report.broken->rule == LogRule::SkipsAFreeSquare)
            outlook.mayBePruning = !finisher.canFinishAfter(report.path, report.broken->square);
        if (!report.broken && report.end == LogEnd::Unfinished)
            outlook.program = programTakingSteps(report, budget);
    } catch (const WorkMeter::Stopped&) {
        return outlook;
    }
    if (!outlook.program)
        return outlook;
    const ExplainResult explained = explain(requestOf(*outlook.program, report.board, start), budget.asMonitor());
    if (const auto* explanation = std::get_if<Explanation>(&explained)) {
        outlook.cost = explanation->total;
        outlook.lastCall = lastCallOf(report, *outlook.program, *explanation);
    }
    return outlook;
}

} // namespace kt
