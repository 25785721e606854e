#include "app/core/render/plain_line.h"

#include <QPainter>

namespace kt {

void drawPlainLine(QPainter& painter, const BoardSnapshot& snapshot, const Camera& camera, const QColor& colour)
{
    // Qt is very slow to stroke a long polyline that crosses itself, so the line is drawn in pieces.
    constexpr qsizetype pointsInPiece = 64;
    const bool closes = snapshot.isComplete() && snapshot.tour->endsBesideStart();
    const MoveNumber points = snapshot.length + (closes ? 1 : 0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0.07 * camera.side(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QPolygonF piece;
    for (MoveNumber point = 1; point <= points; ++point) {
        piece << camera.centreOf(snapshot.tour->squareAt(point > snapshot.length ? 1 : point));
        if (piece.size() == pointsInPiece || point == points) {
            painter.drawPolyline(piece);
            piece.remove(0, piece.size() - 1);
        }
    }
}

} // namespace kt
