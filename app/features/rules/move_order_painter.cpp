#include "app/features/rules/move_order_painter.h"

#include "app/core/render/canvas.h"

namespace kt {

QRectF MoveOrderPainter::cellOf(Offset offset) const
{
    const double side = m_area.width() / 5;
    return {m_area.topLeft() + QPointF(offset.columns + 2, offset.rows + 2) * side, QSizeF(side, side)};
}

void MoveOrderPainter::draw(QPainter& painter, const QPalette& palette, std::optional<Move> omitted) const
{
    for (int cell = 0; cell < 25; ++cell)
        painter.fillRect(cellOf({cell / 5 - 2, cell % 5 - 2}), cell % 2 == 0 ? palette.base() : palette.midlight());
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle = m_area.center();
    painter.setPen(palette.mid().color());
    for (const Offset offset : knightOffsets)
        painter.drawLine(middle, cellOf(offset).center());
    PainterCanvas(painter).stroke(middle, middle, radius(), palette.text().color().rgb());
    for (int place = 0; place < moveCount; ++place) {
        if (const Move move = m_order[place]; move != omitted)
            drawDisc(painter, move, cellOf(offsetOf(move)).center(), palette.highlight().color(),
                     palette.highlightedText().color());
    }
}

void MoveOrderPainter::drawDisc(QPainter& painter, Move move, QPointF centre, const QColor& disc,
                                const QColor& ink) const
{
    QFont bold = painter.font();
    bold.setBold(true);
    PainterCanvas(painter).stroke(centre, centre, 2 * radius(), disc.rgb());
    drawCentredText(painter, centre, QString::number(m_order.placeOf(move) + 1), bold, ink);
}

} // namespace kt
