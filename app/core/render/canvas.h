#pragma once

#include "app/core/render/detail.h"

#include <QPainter>

namespace kt {

/// An interface for drawing the three shapes that a board can have thousands of: rectangles, lines and numbers.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const QRectF& rect, QRgb colour) = 0;
    /// Draws a line with round ends. If `from` equals `to`, the result is a disc.
    virtual void stroke(QPointF from, QPointF to, double width, QRgb colour) = 0;
    virtual void number(QPointF centre, MoveNumber value, int fontSize, QRgb colour) = 0;

    /// Draws a disc, and the number on it if `detail` has room for numbers.
    void label(QPointF centre, MoveNumber value, const Detail& detail, double scale, QRgb colour, QRgb ink);
};

/// A Canvas that draws with QPainter. It is used for vector output, and for squares so large that few are visible.
class PainterCanvas final : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter) : m_painter(painter) {}

    void fill(const QRectF& rect, QRgb colour) override;
    void stroke(QPointF from, QPointF to, double width, QRgb colour) override;
    void number(QPointF centre, MoveNumber value, int fontSize, QRgb colour) override;

private:
    QPainter& m_painter;
};

/// A placeholder font family that marks centred text in SVG, because Qt cannot write `text-anchor`. The text is placed
/// at its centre, and the exporter adds the anchor, so the text stays centred in whatever font the reader has.
inline constexpr QLatin1String centredSvgFamily("centred");

/// Draws a line of text centred on `centre`. Vertically it centres the digits, and not the font's whole line height.
void drawCentredText(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& colour);
/// Draws text centred in `box`. Text that is too wide is shrunk, to half its size at most, and then elided.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour);
/// Draws a table cell at the left of `row`, and then moves the left edge of `row` to the right by `width`.
void drawCell(QPainter& painter, QRect& row, int width, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

} // namespace kt
