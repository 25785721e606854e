#include "app/features/rules/comparison_text.h"

#include "app/core/wording/condition_text.h"
#include "app/core/wording/strategy_text.h"
#include "app/core/wording/words.h"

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

    constexpr std::size_t mostHolesToName = 24;
    if (const auto holes = puzzle.board.blocked(); !holes.empty() && study.size() == 1) {
        parts << (holes.size() <= mostHolesToName
                      ? tr("Blocked: %1.").arg(Words::squares(holes, puzzle.board.size()))
                      : tr("%n square(s) are blocked.", nullptr, static_cast<int>(holes.size())));
    }
    for (const Clue& clue : study.size() == 1 ? puzzle.fixedMoves() : std::vector<Clue>())
        parts << ConditionText::rule(clue, puzzle.board.size());

    // What the strategies do not share is in their names.
    const Strategy first = request.strategies.empty() ? request.base.strategy : request.strategies.front();
    if (std::ranges::all_of(request.strategies,
                            [&](const Strategy& other) { return other.moveOrder == first.moveOrder; }))
        parts << tr("Move order %1.").arg(QString::fromStdString(first.moveOrder.toString()));
    if (first.prune && std::ranges::all_of(request.strategies, &Strategy::prune))
        parts << tr("With pruning.");
    for (const Strategy& strategy : request.strategies) {
        const auto* rule = std::get_if<Rule>(&strategy.method);
        if (rule && !rule->name.empty())
            parts << tr("%1 is the rule %2.").arg(Words::label(*rule), QString::fromStdString(rule->formula));
    }
    parts.removeDuplicates();
    if (request.base.limits.steps > 0)
        parts << tr("A run gives up after %1.").arg(Words::steps(request.base.limits.steps));
    parts << sampling(study) << tr("Seed %1.").arg(static_cast<std::uint64_t>(first.seed));
    return std::accumulate(parts.cbegin(), parts.cend(), QString(), Words::sentences);
}

QString ComparisonText::sampling(std::span<const Comparison> study)
{
    int most = 0;
    for (const Comparison& comparison : study)
        most = std::max(most, comparison.isSample() ? comparison.request.starts.size().area() : 0);
    if (most <= 1)
        return {};
    if (study.size() > 1)
        return tr("The larger boards are sampled, with at most %1 evenly spaced starts.").arg(Words::number(most));
    return tr("A sample of %1 evenly spaced starts out of %2.")
        .arg(Words::number(most), Words::number(study.front().request.base.puzzle.board.size().area()));
}

QString ComparisonText::footnote(std::span<const Comparison> study)
{
    const auto hasGivenUp = [](const Comparison& comparison) {
        return std::ranges::any_of(comparison.results, &StrategyResult::gaveUp);
    };
    return std::ranges::any_of(study, hasGivenUp)
               ? tr("A run that gave up counts with the backtracks that it had taken, so ≥ marks a lower bound.")
               : QString();
}

QString ComparisonText::label(const Comparison& comparison, const StrategyResult& result)
{
    return StrategyText::label(result.strategy, comparison.request.strategies);
}

QStringList ComparisonText::headings()
{
    return {tr("Heuristic"),         tr("Solved"),           tr("No backtrack"), tr("Gave up"), tr("Impossible"),
            tr("Median backtracks"), tr("Worst backtracks"), tr("Time")};
}

std::vector<ComparisonText::Cell> ComparisonText::figures(const StrategyResult& result)
{
    const auto cell = [](int count) { return Cell{Words::number(count), static_cast<double>(count)}; };
    const auto backtracks = [](const std::optional<Backtracks>& figure) {
        if (!figure)
            return Cell{QStringLiteral("-"), std::numeric_limits<double>::max()};
        return Cell{(figure->isLowerBound ? QStringLiteral("≥ ") : QString()) + Words::number(qRound64(figure->count)),
                    figure->count};
    };
    return {cell(result.solved),
            cell(result.solvedWithoutBacktrack),
            cell(result.gaveUp),
            cell(result.impossible),
            backtracks(result.median),
            backtracks(result.worst),
            {Words::duration(result.time), result.time.count()}};
}

QString ComparisonText::describe(const Trial& trial, BoardSize size)
{
    const QString start = Words::square(trial.start, size);
    switch (trial.outcome) {
    case Outcome::Tour: return tr("%1: a tour after %2").arg(start, Words::backtracks(trial.tally.backtracks));
    case Outcome::Impossible: return tr("%1: impossible").arg(start);
    case Outcome::GaveUp: break;
    }
    return tr("%1: gave up after %2").arg(start, Words::steps(trial.tally.steps()));
}

QString ComparisonText::table(std::span<const Comparison> study)
{
    QStringList tables;
    for (const Comparison& comparison : study) {
        std::vector<QStringList> rows{headings()};
        for (const StrategyResult& result : comparison.results) {
            rows.push_back({StrategyText::key(result.strategy, comparison.request.strategies)});
            for (const Cell& cell : figures(result))
                rows.back() << cell.text;
        }
        const QString title =
            study.size() > 1 ? Words::size(comparison.request.base.puzzle.board.size()) + u'\n' : QString();
        tables << title + Words::table(rows);
    }
    return tables.join(u'\n');
}

std::vector<QStringList> ComparisonText::cells(std::span<const Comparison> study)
{
    std::vector<QStringList> rows{QStringList(tr("Board")) + headings()};
    for (const Comparison& comparison : study) {
        for (const StrategyResult& result : comparison.results) {
            // A spreadsheet would work out a cell that began with the rule's own text.
            const bool isRule = std::holds_alternative<Rule>(result.strategy.method);
            const QString name = label(comparison, result);
            rows.push_back({Words::size(comparison.request.base.puzzle.board.size()),
                            isRule ? QStringLiteral("rule: ") + name : name});
            for (const Cell& cell : figures(result))
                rows.back() << cell.text;
        }
    }
    return rows;
}

} // namespace kt
