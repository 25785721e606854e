#include "app/features/study/study_csv.h"

#include "app/core/wording/notation.h"
#include "app/core/wording/outcomes.h"
#include "app/core/wording/strategy_text.h"
#include "app/core/wording/words.h"

#include <QTextStream>

namespace kt {

namespace {

QString placeOf(Square square)
{
    return QStringLiteral("%1,%2").arg(square.row + notation().origin()).arg(square.column + notation().origin());
}

QString boundOf(const std::optional<BacktrackStatistic>& figure, int decimals)
{
    return figure ? (figure->isLowerBound ? QStringLiteral(">=") : QString()) +
                        QString::number(figure->count, 'f', decimals)
                  : QString();
}

QString lengthsOf(const StrategyResult& result)
{
    const auto& lengths = result.lengths;
    return lengths ? QStringLiteral("yes,%1,%2,%3")
                         .arg(lengths->shortest)
                         .arg(lengths->mean, 0, 'f', 2)
                         .arg(lengths->longest)
                   : QStringLiteral("no,,,");
}

/// Returns the CSV fields for the settings that all strategies share: closed or open, limits, starts and given squares.
QString settingsOf(const Comparison& comparison)
{
    const Request& base = comparison.request.base;
    const StartGrid& starts = comparison.request.starts;
    QStringList blocked;
    for (const Square square : base.puzzle.board.blocked())
        blocked << placeOf(square);
    QStringList fixed;
    for (const Clue& clue : base.puzzle.fixedMoves())
        fixed << QStringLiteral("%1=%2").arg(clue.number - 1 + notation().firstMove).arg(placeOf(clue.square));
    const bool hasOneStart = comparison.isSample() && starts.size().area() == 1;
    return QStringList{base.puzzle.ending == Ending::Closed ? QStringLiteral("yes") : QStringLiteral("no"),
                       QString::number(base.limits.steps),
                       QString::number(base.limits.time.count()),
                       QString::number(comparison.isSample() ? starts.size().area() : 0),
                       Words::csvField(hasOneStart ? placeOf(starts.squareAt({})) : QString()),
                       Words::csvField(blocked.join(u' ')),
                       Words::csvField(fixed.join(u' '))}
        .join(u',');
}

} // namespace

QByteArray csvOfRuns(std::span<const Comparison> study, RunColumns columns)
{
    QByteArray bytes;
    QTextStream out(&bytes);
    out << (columns.size ? "rows,columns," : "") << "heuristic,row,column,outcome,advances,backtracks"
        << (columns.seed ? ",seed\n" : "\n");
    for (const Comparison& comparison : study) {
        const BoardSize size = comparison.request.base.puzzle.board.size();
        for (const StrategyResult& result : comparison.results) {
            const QString name = Words::csvField(StrategyText::key(result.strategy, comparison.request.strategies));
            for (const Trial& trial : result.trials) {
                if (columns.size)
                    out << size.rows << ',' << size.columns << ',';
                out << name << ',' << placeOf(trial.start) << ',' << Outcomes::key(trial.outcome) << ','
                    << trial.tally.advances << ',' << trial.tally.backtracks;
                if (columns.seed)
                    out << ',' << static_cast<qulonglong>(trial.seed);
                out << '\n';
            }
        }
    }
    out.flush();
    return bytes;
}

QByteArray csvOfSummary(std::span<const Comparison> study)
{
    QByteArray bytes;
    QTextStream out(&bytes);
    out << "rows,columns,heuristic,starts,solved,no_backtrack,gave_up,impossible,median_backtracks,worst_backtracks,"
           "median_of_all,mean_of_all,worst_of_all,name,move_order,prune,seed,closed,max_steps,time_limit,sample,start,blocked,fixed_moves";
    // The last five columns are added only if a strategy never backtracks or each start is run several times. Other
    // files keep the format of earlier versions.
    const CompareRequest& request = study.front().request;
    const bool hasWalkColumns =
        request.trialsPerStart > 1 || std::ranges::any_of(request.strategies, &Strategy::isWalk);
    out << (hasWalkColumns ? ",trials,walk,shortest,mean_length,longest\n" : "\n");
    const auto ifAny = [](std::optional<StepCount> count) { return count ? QString::number(*count) : QString(); };
    for (const Comparison& comparison : study) {
        const BoardSize size = comparison.request.base.puzzle.board.size();
        for (const StrategyResult& result : comparison.results) {
            const Strategy& strategy = result.strategy;
            const auto* rule = std::get_if<Rule>(&strategy.method);
            out << size.rows << ',' << size.columns << ','
                << Words::csvField(StrategyText::key(strategy, comparison.request.strategies)) << ','
                << result.trials.size() << ',' << result.solved << ',' << result.solvedWithoutBacktrack << ','
                << result.gaveUp << ',' << result.impossible << ',' << ifAny(result.medianOfSolved) << ','
                << ifAny(result.worstOfSolved) << ',' << boundOf(result.median, 0) << ',' << boundOf(result.mean, 2)
                << ',' << boundOf(result.worst, 0) << ','
                << Words::csvField(rule ? QString::fromStdString(rule->name) : QString()) << ','
                << strategy.moveOrder.toString().c_str() << ',' << (strategy.prune ? "yes," : "no,")
                << static_cast<qulonglong>(strategy.seed) << ',' << settingsOf(comparison);
            if (hasWalkColumns)
                out << ',' << request.trialsPerStart << ',' << lengthsOf(result);
            out << '\n';
        }
    }
    out.flush();
    return bytes;
}

} // namespace kt
