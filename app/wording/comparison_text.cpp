#include "app/wording/comparison_text.h"

#include "app/wording/condition_text.h"
#include "app/wording/outcomes.h"
#include "app/wording/words.h"

#include <QTextStream>

namespace kt {

QString ComparisonText::caption(const Comparison& comparison)
{
    const Request& base = comparison.request.base;
    const QString size = Words::size(base.puzzle.board.size());
    QString text = (base.puzzle.ending == Ending::Closed ? tr("Closed tours of %1, move order %2.")
                                                         : tr("Open tours of %1, move order %2."))
                       .arg(size, QString::fromStdString(base.strategy.moveOrder.toString()));
    for (const Clue& clue : base.puzzle.fixedMoves())
        text = Words::sentences(text, ConditionText::rule(clue, base.puzzle.board.size()));
    if (base.strategy.prune)
        text = Words::sentences(text, tr("With pruning."));
    if (base.limits.steps > 0)
        text = Words::sentences(text, tr("A run gives up after %1.").arg(Words::steps(base.limits.steps)));
    if (const int starts = comparison.request.starts.size().area(); comparison.isSample() && starts > 1) {
        text = Words::sentences(text, tr("A sample of %1 evenly spaced starts out of %2.")
                                          .arg(Words::number(starts), Words::number(base.puzzle.board.size().area())));
    }
    return text;
}

QStringList ComparisonText::headings()
{
    return {tr("Heuristic"),         tr("Solved"),           tr("No backtrack"), tr("Gave up"), tr("Impossible"),
            tr("Median backtracks"), tr("Worst backtracks"), tr("Time")};
}

std::vector<ComparisonText::Cell> ComparisonText::figures(const MethodResult& result)
{
    const auto cell = [](std::optional<std::int64_t> count) {
        return count ? Cell{Words::number(*count), static_cast<double>(*count)}
                     : Cell{QStringLiteral("-"), std::numeric_limits<double>::max()};
    };
    return {cell(result.solved),
            cell(result.solvedWithoutBacktrack),
            cell(result.gaveUp),
            cell(result.impossible),
            cell(result.medianBacktracks),
            cell(result.worstBacktracks),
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

QString ComparisonText::table(const Comparison& comparison)
{
    std::vector<QStringList> rows{headings()};
    for (const MethodResult& result : comparison.results) {
        rows.push_back({Words::key(result.method)});
        for (const Cell& cell : figures(result))
            rows.back() << cell.text;
    }
    return Words::table(rows);
}

QByteArray ComparisonText::csv(const Comparison& comparison)
{
    QByteArray bytes;
    QTextStream out(&bytes);
    out << "heuristic,row,column,outcome,advances,backtracks\n";
    for (const MethodResult& result : comparison.results) {
        for (const Trial& trial : result.trials) {
            out << Words::key(result.method) << ',' << trial.start.row + 1 << ',' << trial.start.column + 1 << ','
                << Outcomes::key(trial.outcome) << ',' << trial.tally.advances << ',' << trial.tally.backtracks << '\n';
        }
    }
    out.flush();
    return bytes;
}

} // namespace kt
