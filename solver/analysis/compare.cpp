#include "solver/analysis/compare.h"

#include "solver/support/parallel.h"

#include <cmath>

namespace kt {
namespace {

std::vector<int> spreadLines(int length, int count)
{
    std::vector<int> lines(count);
    for (int line = 1; line < count; ++line)
        lines[line] = (line * (length - 1) + (count - 1) / 2) / (count - 1);
    return lines;
}

void addBacktrackStatistics(StrategyResult& result)
{
    std::vector<BacktrackStatistic> runs;
    double sum = 0;
    for (const Trial& trial : result.trials) {
        if (trial.outcome != Outcome::Impossible) {
            runs.push_back({static_cast<double>(trial.tally.backtracks), trial.outcome == Outcome::GaveUp});
            sum += runs.back().count;
        }
    }
    if (runs.empty())
        return;
    std::ranges::stable_sort(runs, {}, &BacktrackStatistic::count);
    const auto middle = runs.begin() + (std::ssize(runs) - 1) / 2;
    result.median = {middle->count,
                     std::any_of(runs.begin(), middle + 1, [](BacktrackStatistic run) { return run.isLowerBound; })};
    result.mean = {sum / static_cast<double>(runs.size()), result.gaveUp > 0};
    result.worst = {runs.back().count, result.gaveUp > 0};
}

WalkLengths lengthsOf(const std::vector<Trial>& trials)
{
    WalkLengths lengths{.shortest = INT32_MAX};
    for (const Trial& trial : trials) {
        lengths.shortest = std::min(lengths.shortest, trial.tally.depth());
        lengths.longest = std::max(lengths.longest, trial.tally.depth());
        lengths.mean += trial.tally.depth();
    }
    lengths.mean /= static_cast<double>(trials.size());
    return lengths;
}

void summarise(StrategyResult& result)
{
    std::vector<StepCount> backtracks;
    for (const Trial& trial : result.trials) {
        result.time += trial.time;
        result.gaveUp += trial.outcome == Outcome::GaveUp ? 1 : 0;
        result.impossible += trial.outcome == Outcome::Impossible ? 1 : 0;
        if (trial.outcome == Outcome::Tour)
            backtracks.push_back(trial.tally.backtracks);
    }
    result.solved = static_cast<int>(backtracks.size());
    result.solvedWithoutBacktrack = static_cast<int>(std::ranges::count(backtracks, 0));
    if (result.strategy.isWalk && !result.trials.empty()) {
        result.lengths = lengthsOf(result.trials);
        return;
    }
    addBacktrackStatistics(result);
    if (backtracks.empty())
        return;
    std::ranges::sort(backtracks);
    result.medianOfSolved = backtracks[(backtracks.size() - 1) / 2];
    result.worstOfSolved = backtracks.back();
}

/// Runs that differ only in their seeds. They are done together, so that the user's formula is compiled only once.
struct TrialBatch {
    const Strategy* strategy;
    std::span<Trial> trials;
};

std::vector<TrialBatch> batchesOf(Comparison& comparison)
{
    // Batches are kept small, so that even the trials of a single start are spread over the cores.
    const std::size_t perStart = comparison.request.trialsPerStart;
    const std::size_t perBatch = std::max<std::size_t>(1, comparison.request.trialCount() / 200);
    std::vector<TrialBatch> batches;
    for (StrategyResult& result : comparison.results) {
        for (std::size_t first = 0; first < result.trials.size(); first += batches.back().trials.size()) {
            const std::size_t count = std::min(perBatch, perStart - first % perStart);
            batches.push_back({&result.strategy, std::span(result.trials).subspan(first, count)});
        }
    }
    return batches;
}

} // namespace

StartGrid StartGrid::spread(BoardSize size, int limit)
{
    const int shorter = std::min({size.rows, size.columns, static_cast<int>(std::sqrt(limit))});
    const int longer = std::min(std::max(size.rows, size.columns), limit / shorter);
    const bool isLandscape = size.rows <= size.columns;
    return {spreadLines(size.rows, isLandscape ? shorter : longer),
            spreadLines(size.columns, isLandscape ? longer : shorter)};
}

Request Comparison::requestFor(const Strategy& strategy, Square start) const
{
    Request single = request.base;
    single.strategy = strategy;
    single.puzzle = single.puzzle.startingAt(start);
    return single;
}

std::vector<StrategyResult> totalsOf(std::span<const Comparison> study)
{
    std::vector<StrategyResult> totals;
    for (std::size_t index = 0; index < study.front().results.size(); ++index) {
        StrategyResult total{study.front().results[index].strategy};
        for (const Comparison& comparison : study)
            std::ranges::copy(comparison.results[index].trials, std::back_inserter(total.trials));
        summarise(total);
        total.trials = {};
        totals.push_back(std::move(total));
    }
    return totals;
}

std::vector<Method> comparableMethods(BoardSize size, const StartGrid& starts)
{
    std::vector<Method> methods = allMethods();
    std::erase_if(methods, [&](const Method& method) {
        return !std::holds_alternative<Searching>(method) ||
               !appliesTo(method, size, {starts.rows.back(), starts.columns.back()});
    });
    return methods;
}

std::vector<Method> comparableMethods()
{
    return comparableMethods({}, StartGrid::byDefault({}));
}

std::optional<Comparison> compare(const CompareRequest& request, const Monitor& monitor)
{
    const Board& board = request.base.puzzle.board;
    Comparison comparison{request};
    for (const Strategy& strategy : request.strategies) {
        comparison.results.push_back({strategy});
        for (int index = 0; index < request.starts.size().area(); ++index) {
            const Square place = request.starts.size().squareAt(index);
            const Square start = request.starts.squareAt(place);
            if (!request.base.puzzle.allowsStart(start) || !appliesTo(strategy.method, board.size(), start))
                continue;
            for (int trial = 0; trial < request.trialsPerStart; ++trial)
                comparison.results.back().trials.push_back({start, place, strategy.seed + trial});
        }
    }

    const std::vector<TrialBatch> batches = batchesOf(comparison);
    const Existence existence(board, monitor);
    const Monitor stopOnly{monitor.shouldStop};
    std::atomic<int> done = 0;
    forEachInParallel(batches.size(), [&](std::size_t index) {
        const auto [strategy, trials] = batches[index];
        Request first = comparison.requestFor(*strategy, trials.front().start);
        first.strategy.seed = trials.front().seed;
        auto trial = trials.begin();
        for (const Measurement& run :
             measure(first, static_cast<int>(trials.size()), existence, request.proofs, stopOnly)) {
            *trial = {trial->start, trial->place, trial->seed, run.outcome, run.tally, run.time};
            ++trial;
        }
        monitor.report(++done / static_cast<double>(batches.size()));
    });
    if (monitor.shouldStop())
        return std::nullopt;
    std::ranges::for_each(comparison.results, summarise);
    return comparison;
}

} // namespace kt
