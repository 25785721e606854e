#pragma once

#include "app/core/settings/settings.h"

#include <QWidget>

class QCheckBox;
class QToolButton;

namespace kt {

class MethodBox;
class MoveOrderEdit;

/// A row of controls for one of the search strategies being compared: its heuristic, its options and its move order.
class StrategyBar final : public QWidget {
    Q_OBJECT

public:
    explicit StrategyBar(Settings& settings);

    /// Shows the request's strategy. The request's puzzle is used to preview a ranking formula that the user writes.
    void setRequest(const Request& request);

signals:
    /// Emitted when the user changes the strategy. The change takes effect only when setRequest() is called with it.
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
