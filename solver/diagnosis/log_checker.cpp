#include "solver/diagnosis/log_checker.h"

#include <limits>

namespace kt {
namespace {

/// Returns every bug to test a log against. Within each kind, the simplest form comes first.
std::vector<LogCause> bugsToTry()
{
    using enum LogCause::Kind;
    std::vector<LogCause> bugs{{NeverUnmarks}, {NoVisitedTest}, {StartNotMarked}};
    for (const Move move : allMoves)
        bugs.insert(bugs.end(), {{MissesAMove, move}, {.kind = MissesAMove, .missingMove = move, .isRecursive = true}});
    for (const std::vector<BoardEdge>& edges : setsOfEdges())
        bugs.push_back({.kind = SkipsAnEdge, .skippedEdges = edges});
    bugs.insert(bugs.end(), {{NegativeIndex}, {GoalNeverMet}});
    return bugs;
}

std::int64_t firstBrokenCall(const RuleChecker& checker)
{
    return checker.broken() ? checker.broken()->call : std::numeric_limits<std::int64_t>::max();
}

std::vector<LogCause> causesAmong(std::span<const RuleChecker> checkers)
{
    std::vector<LogCause> causes;
    for (const RuleChecker& checker : checkers) {
        if (checker.broken())
            continue;
        const auto known = std::ranges::find(causes, checker.assumed().kind, &LogCause::kind);
        if (known == causes.end())
            causes.push_back(checker.assumed());
        else if (known->missingMove != checker.assumed().missingMove)
            known->missingMove.reset();
    }
    return causes;
}

} // namespace

LogChecker::LogChecker(Options options) : m_options(std::move(options))
{
    for (const int origin : m_options.origin ? std::vector{*m_options.origin} : std::vector{0, 1}) {
        Interpretation interpretation{RuleChecker(m_options.board, m_options.ending, origin, {}, m_options.maxSteps)};
        for (const LogCause& bug : bugsToTry())
            interpretation.withBug.emplace_back(m_options.board, m_options.ending, origin, bug);
        m_interpretations.push_back(std::move(interpretation));
    }
}

void LogChecker::check(std::span<const LoggedCall> calls)
{
    // The calls are checked in slices, so that the check can stop early even if very many arrive at once.
    constexpr std::int64_t sliceSize = 1000;
    while (!calls.empty() && !isDone()) {
        const auto slice = calls.first(
            std::min<std::int64_t>({std::ssize(calls), sliceSize - m_calls % sliceSize, m_options.maxCalls - m_calls}));
        calls = calls.subspan(slice.size());
        if (m_calls == 0)
            m_firstNumber = slice.front().number;
        m_calls += std::ssize(slice);
        for (const LoggedCall& call : slice)
            m_farthest = {std::max(m_farthest.row, call.square.row), std::max(m_farthest.column, call.square.column)};
        m_lacksBeginning = LogReport::mayLackBeginning(m_firstNumber) &&
                           std::ranges::min(slice, {}, &LoggedCall::number).number < m_firstNumber;
        const auto follow = [slice](RuleChecker& checker) {
            for (auto call = slice.begin(); call != slice.end() && !checker.broken(); ++call)
                checker.check(*call);
        };
        for (Interpretation& interpretation : m_interpretations) {
            follow(interpretation.plain);
            std::ranges::for_each(interpretation.withBug, follow);
        }
    }
}

bool LogChecker::isDone() const
{
    const auto isSettled = [this](const Interpretation& each) {
        return m_calls - callsToFindCause >= firstBrokenCall(each.plain);
    };
    return m_calls == m_options.maxCalls || m_lacksBeginning || std::ranges::all_of(m_interpretations, isSettled);
}

bool LogChecker::isConclusive() const
{
    const RuleChecker& plain = best().plain;
    return plain.broken() || plain.end() == LogEnd::Tour || plain.end() == LogEnd::OneSquareShort;
}

const LogChecker::Interpretation& LogChecker::best() const
{
    return *std::ranges::max_element(m_interpretations, {}, [](const Interpretation& each) {
        const RuleChecker& plain = each.plain;
        // Choose between counting from 0 and from 1. Prefer the choice with which the log obeys the rules for longer,
        // then the one with more advances, and then one with which a known bug fits or the search has ended.
        const bool hasMeaning = plain.broken() ? !causesAmong(each.withBug).empty() : plain.end() != LogEnd::Unfinished;
        return std::tuple(firstBrokenCall(plain), plain.tally().advances, hasMeaning);
    });
}

LogReport LogChecker::report() const
{
    const auto& [plain, withBug] = best();
    LogReport report{.board = m_options.board,
                     .ending = m_options.ending,
                     .origin = plain.origin(),
                     .calls = m_calls,
                     .broken = plain.broken(),
                     .path = plain.path(),
                     .tally = plain.tally(),
                     .steps = plain.steps(),
                     .callsBeforeTesting = plain.hasRejectedCall(),
                     .firstNumber = m_firstNumber,
                     .lacksBeginning = m_lacksBeginning,
                     .isAtLimit = m_calls == m_options.maxCalls};
    if (!report.broken) {
        report.end = plain.end();
        if (report.end == LogEnd::FirstDeadEnd)
            report.causes = {{LogCause::Kind::NeverBacktracks}};
        return report;
    }
    const BoardSize size = m_options.board.size();
    const Square farthest = m_farthest - Offset{report.origin, report.origin};
    report.suggestsSmallerBoard =
        m_calls >= size.area() / 4 && farthest.row < size.rows - 1 && farthest.column < size.columns - 1;
    report.causes = causesAmong(withBug);
    // If the program has two bugs, neither explains the whole log. A bug that explains about 1.5 times as many calls as
    // the correct rules do is usually one of the two, so report it as a partial cause.
    const RuleChecker& longest = *std::ranges::max_element(withBug, {}, firstBrokenCall);
    if (report.causes.empty() && 2 * firstBrokenCall(longest) >= 3 * report.broken->call + 20)
        report.partialCause = longest.assumed();
    return report;
}

LogReport checkTrace(const WrittenTour& tour, int origin, Ending ending)
{
    // Convert the steps to the call log that a non-recursive program would print. A backtrack repeats the call for the
    // previous square, and a backtrack from the start becomes a call to a square off the board.
    std::vector<LoggedCall> calls;
    std::vector<Square> path{{-1, -1}};
    for (const TraceStep& step : tour.trace) {
        if (step.advances)
            path.push_back(step.square + Offset{origin, origin});
        else
            path.pop_back();
        calls.push_back({std::max(1, static_cast<int>(path.size()) - 1), path.back()});
    }
    LogChecker checker({.board = tour.board, .ending = ending, .origin = origin, .maxSteps = calls.size()});
    checker.check(calls);
    LogReport report = checker.report();
    report.isTrace = true;
    return report;
}

} // namespace kt
