#pragma once

#include "app/core/render/detail.h"

#include <QPainter>

namespace kt {

/// The three shapes that a board has thousands of.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void fill(const QRectF& rect, QRgb colour) = 0;
    /// A line with round ends; from a point to itself, a disc.
    virtual void stroke(QPointF from, QPointF to, double width, QRgb colour) = 0;
    virtual void number(QPointF centre, MoveNumber value, int fontSize, QRgb colour) = 0;

    /// A disc, with its number if the detail has room for one.
    void label(QPointF centre, MoveNumber value, const Detail& detail, double scale, QRgb colour, QRgb ink);
};

/// For vector output, and for squares so large that there are few of them.
class PainterCanvas final : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter) : m_painter(painter) {}

    void fill(const QRectF& rect, QRgb colour) override;
    void stroke(QPointF from, QPointF to, double width, QRgb colour) override;
    void number(QPointF centre, MoveNumber value, int fontSize, QRgb colour) override;

private:
    QPainter& m_painter;
};

/// In SVG, centred text is put at its centre and marked with this family, for the exporter to give it that anchor. It
/// is then centred in whatever font the reader has.
inline constexpr QLatin1String centredSvgFamily("centred");

/// Centres a line of text by the height of its digits, which is how the eye centres it.
void drawCentredText(QPainter& painter, QPointF centre, const QString& text, const QFont& font, const QColor& colour);
/// The same, but smaller if it would not fit the width of `box`, and cut short if it would then be hard to read.
void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, QFont font, const QColor& colour);
/// Draws the text at the left of a table's `row`, and moves that edge on by `width`.
void drawCell(QPainter& painter, QRect& row, int width, const QString& text, Qt::Alignment alignment = Qt::AlignLeft);

} // namespace kt
