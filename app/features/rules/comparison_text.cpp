#include "app/features/rules/comparison_text.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/language.h"
#include "app/core/wording/strategy_text.h"
#include "app/core/wording/words.h"

#include <cmath>
#include <numeric>

namespace kt {

QString ComparisonText::caption(std::span<const Comparison> study)
{
    const CompareRequest& request = study.front().request;
    const Puzzle& puzzle = request.base.puzzle;
    QString sizes = Words::size(puzzle.board.size());
    if (study.size() > 1)
        sizes = tr("%n size(s) from %1 to %2", nullptr, static_cast<int>(study.size()))
                    .arg(sizes, Words::size(study.back().request.base.puzzle.board.size()));
    QStringList parts{
        (puzzle.ending == Ending::Closed ? tr("Closed tours of %1.") : tr("Open tours of %1.")).arg(sizes)};

    constexpr std::size_t maxHolesToName = 24;
    if (const auto holes = puzzle.board.blocked(); !holes.empty() && study.size() == 1) {
        parts << (holes.size() <= maxHolesToName
                      ? tr("Blocked: %1.").arg(Words::squares(holes, puzzle.board.size()))
                      : tr("%n square(s) are blocked.", nullptr, static_cast<int>(holes.size())));
    }
    for (const Clue& clue : study.size() == 1 ? puzzle.fixedMoves() : std::vector<Clue>())
        parts << ConditionText::rule(clue, puzzle.board.size());

    // The caption lists only the settings that all strategies share. Their differences appear in their names.
    const Strategy first = request.strategies.empty() ? request.base.strategy : request.strategies.front();
    parts << StrategyText::moveOrders(request.strategies);
    if (first.prune && std::ranges::all_of(request.strategies, &Strategy::prune))
        parts << tr("With pruning.");
    if (areAllWalks(request.strategies))
        parts << tr("Without backtracking.");
    if (request.proofs == Proofs::Ignore)
        parts << tr("Starts with no tour are searched too.");
    for (const Strategy& strategy : request.strategies) {
        const auto* rule = std::get_if<Rule>(&strategy.method);
        if (rule && !rule->name.empty())
            parts << tr("%1 is the rule %2.").arg(Words::label(*rule), QString::fromStdString(rule->formula));
    }
    parts.removeDuplicates();
    const StepCount limit = request.base.limits.steps;
    if (limit > 0 && (!areAllWalks(request.strategies) || limit < study.back().request.base.puzzle.board.freeCount()))
        parts << tr("A run gives up after %1.").arg(Words::steps(limit));
    const auto numberOf = [](Seed seed) { return QString::number(static_cast<std::uint64_t>(seed)); };
    parts << sampling(study)
          << (request.trialsPerStart == 1 ? tr("Seed %1.").arg(numberOf(first.seed))
                                          : tr("%1 trials from each start, with seeds %2 to %3.")
                                                .arg(Words::number(request.trialsPerStart), numberOf(first.seed),
                                                     numberOf(first.seed + (request.trialsPerStart - 1))));
    return std::accumulate(parts.cbegin(), parts.cend(), QString(),
                           [](const QString& all, const QString& part) { return Words::sentences(all, part); });
}

QString ComparisonText::sampling(std::span<const Comparison> study)
{
    int maximum = 0;
    for (const Comparison& comparison : study)
        maximum = std::max(maximum, comparison.isSample() ? comparison.request.starts.size().area() : 0);
    if (maximum <= 1)
        return {};
    if (study.size() > 1)
        return tr("The larger boards are sampled, with at most %1 evenly spaced starts.").arg(Words::number(maximum));
    return tr("A sample of %1 evenly spaced starts out of %2.")
        .arg(Words::number(maximum), Words::number(study.front().request.base.puzzle.board.size().area()));
}

QString ComparisonText::footnote(std::span<const Comparison> study)
{
    const auto hasGivenUp = [](const Comparison& comparison) {
        return std::ranges::any_of(comparison.results,
                                   [](const StrategyResult& result) { return result.gaveUp > 0 && !result.lengths; });
    };
    return std::ranges::any_of(study, hasGivenUp)
               ? tr("For a run that gave up, the backtracks so far are counted, so ≥ marks a lower bound.")
               : QString();
}

QString ComparisonText::label(const Comparison& comparison, const StrategyResult& result)
{
    return StrategyText::label(result.strategy, comparison.request.strategies);
}

QStringList ComparisonText::headings(std::span<const Strategy> strategies)
{
    QStringList headings{tr("Heuristic")};
    if (areAllWalks(strategies))
        headings << tr("Walks");
    else
        headings << tr("Solved") << tr("No backtrack") << tr("Gave up") << tr("Impossible") << tr("Median backtracks")
                 << tr("Worst backtracks");
    if (std::ranges::any_of(strategies, &Strategy::isWalk))
        headings << tr("Full tours") << tr("Shortest walk") << tr("Mean length") << tr("Longest walk");
    return headings;
}

std::vector<ComparisonText::Cell> ComparisonText::figures(const StrategyResult& result, std::span<const Strategy> among)
{
    const Cell none{QStringLiteral("-"), std::numeric_limits<double>::max()};
    const auto cell = [](int count) { return Cell{Words::number(count), static_cast<double>(count)}; };
    const auto backtracks = [&](const std::optional<BacktrackStatistic>& figure) {
        if (!figure)
            return Cell(none);
        return Cell{(figure->isLowerBound ? QStringLiteral("≥ ") : QString()) + Words::number(qRound64(figure->count)),
                    figure->count};
    };
    std::vector<Cell> cells{cell(result.runs())};
    if (!areAllWalks(among))
        cells = {cell(result.solved),     cell(result.solvedWithoutBacktrack), cell(result.gaveUp),
                 cell(result.impossible), backtracks(result.median),           backtracks(result.worst)};
    if (const auto& lengths = result.lengths) {
        cells.insert(cells.end(), {{successRate(result), static_cast<double>(result.solved) / result.runs()},
                                   cell(lengths->shortest),
                                   {currentLocale().toString(lengths->mean, 'f', 1), lengths->mean},
                                   cell(lengths->longest)});
    }
    cells.resize(headings(among).size() - 1, none);
    return cells;
}

QString ComparisonText::successRate(const StrategyResult& result)
{
    const double percent = 100.0 * result.solved / result.runs();
    const double margin = std::min(percent, 100 - percent);
    const int decimals = margin == 0 ? 0 : std::max(1, static_cast<int>(std::ceil(-std::log10(margin))));
    return tr("%1%").arg(currentLocale().toString(percent, 'f', decimals));
}

QString ComparisonText::tooManyTrials(std::int64_t limit)
{
    return tr("With repeated trials, a comparison is limited to %1 runs in all. Use fewer trials, starts or strategies.")
        .arg(Words::number(limit));
}

QString ComparisonText::describe(const Trial& trial, const Strategy& strategy, BoardSize size)
{
    const QString start = Words::square(trial.start, size);
    switch (trial.outcome) {
    case Outcome::Tour: return tr("%1: a tour after %2").arg(start, Words::backtracks(trial.tally.backtracks));
    case Outcome::Impossible: return tr("%1: impossible").arg(start);
    case Outcome::GaveUp: break;
    }
    return strategy.isWalk ? tr("%1: stopped after %n square(s)", nullptr, trial.tally.depth()).arg(start)
                           : tr("%1: gave up after %2").arg(start, Words::steps(trial.tally.steps()));
}

QString ComparisonText::table(std::span<const StrategyResult> results, std::span<const Strategy> strategies)
{
    std::vector<QStringList> rows{headings(strategies) << tr("Time")};
    for (const StrategyResult& result : results) {
        rows.push_back({StrategyText::key(result.strategy, strategies)});
        for (const Cell& cell : figures(result, strategies))
            rows.back() << cell.text;
        rows.back() << Words::duration(result.time);
    }
    return Words::table(rows);
}

QString ComparisonText::table(std::span<const Comparison> study)
{
    const std::vector<Strategy>& strategies = study.front().request.strategies;
    if (study.size() == 1)
        return table(study.front().results, strategies);
    QStringList tables;
    for (const Comparison& comparison : study)
        tables << Words::size(comparison.request.base.puzzle.board.size()) + u'\n' +
                      table(comparison.results, strategies);
    tables << allSizes() + u'\n' + table(totalsOf(study), strategies);
    return tables.join(u'\n');
}

} // namespace kt
