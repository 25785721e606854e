#include "app/core/render/knight.h"

#include "app/core/render/canvas.h"

#include <QPainterPath>

namespace kt {
namespace {

/// The knight's outlines use coordinates in a box of this width and height.
constexpr double designSize = 100;

QPainterPath silhouette()
{
    QPainterPath path({31, 78});
    path.cubicTo(30, 66, 44, 61, 47, 46);    // chest
    path.cubicTo(44, 50, 39, 52, 33, 53);    // jaw
    path.cubicTo(30, 55, 28, 60, 23, 59.5);  // chin
    path.cubicTo(18, 59, 13, 55, 13.5, 50);  // muzzle
    path.cubicTo(14, 46, 22, 36, 26, 28);    // nose
    path.cubicTo(28, 23, 31, 20, 36, 17.5);  // brow
    path.cubicTo(35, 14, 35.5, 10, 37, 6.5); // near ear
    path.cubicTo(41, 8.5, 44, 11.5, 45.5, 14);
    path.cubicTo(46.5, 11.5, 48, 9, 50.5, 7); // far ear
    path.cubicTo(53, 10, 54, 13, 54, 15.5);
    path.cubicTo(76, 21, 83, 46, 74, 78); // mane
    path.lineTo(75, 78);                  // collar and foot
    path.cubicTo(78, 78, 78.5, 81, 77.5, 84);
    path.cubicTo(82, 85, 83, 89, 83, 93);
    path.lineTo(22, 93);
    path.cubicTo(22, 89, 23, 85, 27.5, 84);
    path.cubicTo(26.5, 81, 27, 78, 30, 78);
    path.closeSubpath();
    return path;
}

QPainterPath engraving()
{
    QPainterPath path({55, 23});
    path.cubicTo(69, 30, 73.5, 48, 68, 71);
    path.moveTo(33, 78.5);
    path.lineTo(72, 78.5);
    path.moveTo(30, 85);
    path.lineTo(75, 85);
    path.moveTo(47, 46);
    path.cubicTo(49, 43, 50, 40, 50, 37);
    return path;
}

} // namespace

void drawKnightPiece(QPainter& painter, const QRectF& box, QRgb body, QRgb outline)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / designSize, box.height() / designSize);
    const QPainterPath shape = silhouette();
    painter.strokePath(shape, QPen(QColor(outline), 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, QColor(body));
    painter.strokePath(engraving(), QPen(QColor(mix(body, outline, 0.6)), 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(outline));
    painter.drawEllipse(QPointF(35.5, 30.5), 2.6, 2.6);
    painter.drawEllipse(QPointF(19.5, 49.5), 1.5, 1.5);
    painter.restore();
}

void drawKnight(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera)
{
    if (snapshot.length == 0)
        return;
    const Theme& theme = look.theme();
    const Detail detail(snapshot, look, camera);
    const QPointF place = snapshot.knightInFlight.value_or(Camera::middleOf(snapshot.tour->squareAt(snapshot.length)));
    const QRectF square = camera.markOf(place, 24);
    const double side = square.width();
    const bool carriesNumber = detail.fontSize > 0 && !snapshot.knightInFlight;
    const double scale = std::clamp(
        std::max<double>(8.5 * camera.pixelRatio, camera.minTextSize) / std::max(1, detail.fontSize), 0.8, 1.0);
    const QRgb colour = theme.path.at(snapshot.progressAt(snapshot.length));
    painter.setRenderHint(QPainter::Antialiasing);
    PainterCanvas canvas(painter);
    // A small square has no room for both the knight and its number. The knight is shown until the tour is complete,
    // and the number afterwards.
    const bool isCrowded = scale * detail.discRadius > 0.28 * side;
    if (carriesNumber && isCrowded && snapshot.isComplete()) {
        canvas.label(square.center(), snapshot.labelOf(snapshot.length), detail, 1, colour, inkOn(colour));
        return;
    }
    const QPointF shift = detail.fontSize > 0 ? QPointF(0.06, 0.07) : QPointF(0.1, 0.09);
    drawKnightPiece(painter, {square.topLeft() + side * shift, QSizeF(side, side) * 0.8}, theme.knight,
                    theme.knightOutline);
    if (!carriesNumber || isCrowded)
        return;

    const double radius = scale * detail.discRadius;
    const QPointF stretch(scale * detail.discStretch, 0);
    const QPointF centre = square.bottomRight() - stretch - QPointF(1, 1) * (radius + 0.05 * side);
    canvas.stroke(centre - stretch, centre + stretch, 2 * radius + 0.045 * side, theme.knightOutline);
    canvas.label(centre, snapshot.labelOf(snapshot.length), detail, scale, colour, inkOn(colour));
}

} // namespace kt
