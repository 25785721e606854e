#pragma once

#include "solver/formats/move_order_text.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace kt {

class MoveOrderDiagram;

/// An editor for the order in which the knight's eight moves are tried. It has a diagram, and a text field that accepts
/// eight digits or the dx and dy arrays from a program.
class MoveOrderEdit final : public QWidget {
    Q_OBJECT

public:
    MoveOrderEdit();

    void setOrder(const MoveOrder& order);

signals:
    /// Emitted when the user chooses an order. The editor shows the old order until setOrder() is called.
    void chosen(const kt::MoveOrder& order);

private:
    void applyText();
    void showHint();

    MoveOrder m_order;
    /// The result of parsing the last text that was entered. It is reset when the order is changed in another way.
    std::variant<MoveOrderReading, MoveOrderError> m_lastText;
    /// The length of the text after the last edit. If it grows by more than one character at once, the user has pasted.
    qsizetype m_typedLength = moveCount;
    MoveOrderDiagram* m_diagram;
    QLineEdit* m_text;
    QLabel* m_hint;
    QLabel* m_problem;
    QToolButton* m_swap;
};

} // namespace kt
