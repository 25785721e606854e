#include "app/core/render/canvas.h"

#include <QFontInfo>
#include <QFontMetricsF>
#include <QPaintEngine>

namespace kt {

void Canvas::label(QPointF centre, MoveNumber value, const Detail& detail, double scale, QRgb colour, QRgb ink)
{
    const QPointF stretch(scale * detail.discStretch, 0);
    stroke(centre - stretch, centre + stretch, 2 * scale * detail.discRadius, colour);
    if (detail.fontSize > 0)
        number(centre, value, qRound(scale * detail.fontSize), ink);
}

void PainterCanvas::fill(const QRectF& rect, QRgb colour)
{
    m_painter.fillRect(rect, QColor(colour));
}

void PainterCanvas::stroke(QPointF from, QPointF to, double width, QRgb colour)
{
    if (from == to) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(colour));
        m_painter.drawEllipse(from, width / 2, width / 2);
    } else {
        m_painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(from, to);
    }
}

void PainterCanvas::number(QPointF centre, MoveNumber value, int fontSize, QRgb colour)
{
    drawCentredText(m_painter, centre, QString::number(value), numberFont(fontSize), colour);
}

void drawCentredText(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& colour)
{
    const QFontMetricsF metrics(font);
    painter.setPen(colour);
    // In SVG, a special font name marks the text for the exporter to centre. Only Latin-1 text is marked, because Qt
    // splits text in mixed scripts into several elements, which would each be centred on the same point.
    if (painter.paintEngine()->type() == QPaintEngine::SVG &&
        std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x100; })) {
        QFont marked = font;
        marked.setFamily(centredSvgFamily);
        painter.setFont(marked);
        painter.drawText(centre + QPointF(0, metrics.capHeight() / 2), text);
        painter.setFont(font);
        return;
    }
    painter.setFont(font);
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour)
{
    const double squeeze =
        std::clamp(0.98 * box.width() / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text)), 0.5, 1.0);
    font.setPixelSize(std::max(1, static_cast<int>(squeeze * QFontInfo(font).pixelSize())));
    drawCentredText(painter, box.center(), QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()), font,
                    colour);
}

void drawCell(QPainter& painter, QRect& row, int width, const QString& text, Qt::Alignment alignment)
{
    painter.drawText(QRect(row.topLeft(), QSize(width, row.height())),
                     static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
    row.setLeft(row.left() + width);
}

} // namespace kt
