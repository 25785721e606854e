#pragma once

#include "solver/board/move.h"

#include <QWidget>

namespace kt {

/// A diagram of the knight's eight moves, each numbered with its position in the move order. Dragging one move onto
/// another swaps them. On the keyboard, the arrows select a move and a digit gives it that position.
class MoveOrderDiagram final : public QWidget {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Editable, ReadOnly };

    explicit MoveOrderDiagram(Mode mode = Mode::Editable);

    void setOrder(const MoveOrder& order);
    QPoint centreOf(Move move) const;
    QSize sizeHint() const override;

signals:
    void chosen(const kt::MoveOrder& order);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Move> moveAt(QPointF point) const;
    void describe();

    MoveOrder m_order;
    Move m_current = m_order[0];
    /// The mouse position while the current move is being dragged.
    std::optional<QPointF> m_dragged;
};

} // namespace kt
