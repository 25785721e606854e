#pragma once

#include "solver/problem/method.h"

#include <QCoreApplication>

namespace kt {

/// Names a strategy that is being compared with others. A name includes only the settings in which they differ.
class StrategyText {
    Q_DECLARE_TR_FUNCTIONS(StrategyText)

public:
    static QString label(const Strategy& strategy, std::span<const Strategy> among);
    /// Returns sentences for a caption, each of which lists the moves of one order ("Move order A: ..."). If all the
    /// strategies try their moves in the default order, there are no sentences.
    static QStringList moveOrders(std::span<const Strategy> strategies);
    /// Returns the form that --strategy takes, such as "warnsdorff; prune; order 12345678". It is never translated.
    static QString key(const Strategy& strategy, std::span<const Strategy> among);
};

} // namespace kt
