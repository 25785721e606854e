#pragma once

#include "solver/board/move.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace kt {

class MoveOrderDiagram;

/// A move order as a diagram, and as a field that takes its digits or a program's arrays.
class MoveOrderEdit final : public QWidget {
    Q_OBJECT

public:
    MoveOrderEdit();

    void setOrder(const MoveOrder& order);

signals:
    /// It goes on showing its order until it is given another.
    void chosen(const kt::MoveOrder& order);

private:
    void takeText();

    MoveOrder m_order;
    MoveOrderDiagram* m_diagram;
    QLineEdit* m_text;
    QLabel* m_hint;
    QLabel* m_problem;
};

} // namespace kt
