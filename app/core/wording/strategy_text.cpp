#include "app/core/wording/strategy_text.h"

#include "app/core/wording/words.h"

namespace kt {

namespace {

template <class Part>
bool differIn(std::span<const Strategy> strategies, Part Strategy::*part)
{
    return std::ranges::adjacent_find(strategies, std::ranges::not_equal_to(), part) != strategies.end();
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
        text = tr("%1, order %2").arg(text, QString::fromStdString(strategy.moveOrder.toString()));
    return text;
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
