#pragma once

#include "solver/board/move.h"

#include <QPalette>
#include <QRectF>

namespace kt {

/// Draws the knight and its eight moves on five by five squares, each numbered with its turn.
class MoveOrderPainter {
public:
    MoveOrderPainter(const MoveOrder& order, const QRectF& area) : m_order(order), m_area(area) {}

    QRectF cellOf(Offset offset) const;
    /// In the painter's font. The disc of `omitted` is left to the caller.
    void draw(QPainter& painter, const QPalette& palette, std::optional<Move> omitted = {}) const;
    void drawDisc(QPainter& painter, Move move, QPointF centre, const QColor& disc, const QColor& ink) const;

private:
    double radius() const { return 0.44 * cellOf({}).width(); }

    MoveOrder m_order;
    QRectF m_area;
};

} // namespace kt
