#pragma once

#include "solver/board/move.h"

#include <QPalette>
#include <QRectF>

namespace kt {

/// Draws the knight and its eight moves on a 5 x 5 grid. Each move is numbered with its position in the move order.
class MoveOrderPainter {
public:
    MoveOrderPainter(const MoveOrder& order, const QRectF& area) : m_order(order), m_area(area) {}

    QRectF cellOf(Offset offset) const;
    /// Draws the diagram in the painter's font. The disc of the move `omitted` is left for the caller to draw.
    void draw(QPainter& painter, const QPalette& palette, std::optional<Move> omitted = {}) const;
    void drawDisc(QPainter& painter, Move move, QPointF centre, const QColor& disc, const QColor& ink) const;

private:
    double radius() const { return 0.44 * cellOf({}).width(); }

    MoveOrder m_order;
    QRectF m_area;
};

} // namespace kt
