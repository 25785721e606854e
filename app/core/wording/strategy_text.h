#pragma once

#include "solver/problem/method.h"

#include <QCoreApplication>

namespace kt {

/// Names a strategy among others: its settings are given only where the others differ in them.
class StrategyText {
    Q_DECLARE_TR_FUNCTIONS(StrategyText)

public:
    static QString label(const Strategy& strategy, std::span<const Strategy> among);
    /// For a caption: the move orders that the labels name by letter, or the one that they share if it is not the
    /// default.
    static QStringList moveOrders(std::span<const Strategy> strategies);
    /// As --strategy takes it, such as "warnsdorff; prune; order 12345678". Never translated.
    static QString key(const Strategy& strategy, std::span<const Strategy> among);
};

} // namespace kt
