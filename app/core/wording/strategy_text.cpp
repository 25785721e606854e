#include "app/core/wording/strategy_text.h"

#include "app/core/wording/move_text.h"
#include "app/core/wording/words.h"

namespace kt {

namespace {

template <class Part>
bool differIn(std::span<const Strategy> strategies, Part Strategy::*part)
{
    return std::ranges::adjacent_find(strategies, std::ranges::not_equal_to(), part) != strategies.end();
}

/// Returns "A" for the first move order among the strategies, "B" for the next different one, and so on.
QString letterOf(const MoveOrder& order, std::span<const Strategy> among)
{
    std::vector<MoveOrder> earlier;
    for (auto other = among.begin(); other != among.end() && other->moveOrder != order; ++other) {
        if (std::ranges::count(earlier, other->moveOrder) == 0)
            earlier.push_back(other->moveOrder);
    }
    constexpr std::size_t letters = 26;
    return earlier.size() < letters ? QString(QChar(static_cast<char16_t>(u'A' + earlier.size())))
                                    : QString::number(earlier.size() + 1);
}

} // namespace

QString StrategyText::label(const Strategy& strategy, std::span<const Strategy> among)
{
    QString text = Words::label(strategy.method);
    if (strategy.prune && differIn(among, &Strategy::prune))
        text = tr("%1, pruned").arg(text);
    if (strategy.isWalk && differIn(among, &Strategy::isWalk))
        text = tr("%1, no backtracking").arg(text);
    if (differIn(among, &Strategy::moveOrder))
        text = tr("%1, move order %2").arg(text, letterOf(strategy.moveOrder, among));
    return text;
}

QStringList StrategyText::moveOrders(std::span<const Strategy> strategies)
{
    QStringList sentences;
    for (const Strategy& strategy : strategies) {
        const QString moves = MoveText::offsets(strategy.moveOrder);
        if (differIn(strategies, &Strategy::moveOrder))
            sentences << tr("Move order %1, as (rows down, columns right): %2.")
                             .arg(letterOf(strategy.moveOrder, strategies), moves);
        else if (strategy.moveOrder != MoveOrder())
            sentences << tr("Move order, as (rows down, columns right): %1.").arg(moves);
    }
    sentences.removeDuplicates();
    return sentences;
}

QString StrategyText::key(const Strategy& strategy, std::span<const Strategy> among)
{
    QString text = Words::key(strategy.method);
    if (strategy.prune && differIn(among, &Strategy::prune))
        text += QStringLiteral("; prune");
    if (strategy.isWalk && differIn(among, &Strategy::isWalk))
        text += QStringLiteral("; no-backtrack");
    if (differIn(among, &Strategy::moveOrder))
        text += QStringLiteral("; order ") + QString::fromStdString(strategy.moveOrder.toString());
    return text;
}

} // namespace kt
