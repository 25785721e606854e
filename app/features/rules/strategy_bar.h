#pragma once

#include "app/core/settings/settings.h"

#include <QWidget>

class QCheckBox;
class QToolButton;

namespace kt {

class MethodBox;
class MoveOrderEdit;

/// One of several strategies, in a row: its heuristic or rule, its settings and its move order.
class StrategyBar final : public QWidget {
    Q_OBJECT

public:
    explicit StrategyBar(Settings& settings);

    /// Shows its strategy. A new rule is tried on its puzzle.
    void setRequest(const Request& request);

signals:
    /// The bar keeps showing its request until it is given another.
    void chosen(const kt::Strategy& strategy);

private:
    template <class Part>
    void choose(Part Strategy::*part, const Part& value);

    Strategy m_strategy;
    MethodBox* m_method;
    QCheckBox* m_prune;
    QCheckBox* m_walk;
    QToolButton* m_orderButton;
    MoveOrderEdit* m_order;
};

} // namespace kt
