#pragma once

#include "solver/formats/move_order_text.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace kt {

class MoveOrderDiagram;

/// A move order as a diagram, and as a field that takes its digits or a program's arrays.
class MoveOrderEdit final : public QWidget {
    Q_OBJECT

public:
    MoveOrderEdit();

    void setOrder(const MoveOrder& order);

signals:
    /// It keeps showing its order until it is given another.
    void chosen(const kt::MoveOrder& order);

private:
    void takeText();
    void showHint();

    MoveOrder m_order;
    /// How the last text was understood, until the order is changed in another way.
    std::variant<MoveOrderReading, MoveOrderError> m_lastText;
    /// A text that grows by more than a character at once was pasted.
    qsizetype m_typedLength = moveCount;
    MoveOrderDiagram* m_diagram;
    QLineEdit* m_text;
    QLabel* m_hint;
    QLabel* m_problem;
    QToolButton* m_swap;
};

} // namespace kt
