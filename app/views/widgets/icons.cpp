#include "app/views/widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace kt {
namespace {

constexpr double designSize = 24;

void drawGlyph(QPainter& painter, Glyph glyph)
{
    const auto triangle = [&](double base, double tip, double half) {
        painter.drawPolygon(QPolygonF({{base, 12 - half}, {tip, 12}, {base, 12 + half}}));
    };
    const auto bar = [&](double x) { painter.drawLine(QLineF(x, 6.5, x, 17.5)); };
    switch (glyph) {
    case Glyph::Restart:
        painter.drawArc(QRectF(5.5, 5.5, 13, 13), 160 * 16, -300 * 16);
        painter.drawPolygon(QPolygonF({{4.5, 6}, {5, 10.5}, {9.2, 9}}));
        break;
    case Glyph::StepBack:
        triangle(14, 6.5, 5);
        bar(18);
        break;
    case Glyph::Play: triangle(8, 18, 6); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(7.5, 6.5, 2, 11));
        painter.drawRect(QRectF(14.5, 6.5, 2, 11));
        break;
    case Glyph::StepForward:
        triangle(10, 17.5, 5);
        bar(6);
        break;
    case Glyph::SkipToEnd:
        triangle(4, 10, 4.5);
        triangle(11.5, 17.5, 4.5);
        bar(20);
        break;
    case Glyph::ZoomIn: bar(12); [[fallthrough]];
    case Glyph::ZoomOut: painter.drawLine(QLineF(6.5, 12, 17.5, 12)); break;
    case Glyph::Fit:
        painter.drawPolyline(QPolygonF({{6, 6}, {18, 6}, {18, 18}, {6, 18}, {6, 6}}));
        for (const double corner : {6, 12})
            painter.fillRect(QRectF(corner, corner, 6, 6), painter.pen().color());
        break;
    }
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        // The Play and Pause icons are drawn on a coloured button, so they need the colour of highlighted text.
        const bool isOnAccent = (m_glyph == Glyph::Play || m_glyph == Glyph::Pause) && mode != QIcon::Disabled;
        const QColor colour =
            QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             isOnAccent ? QPalette::HighlightedText : QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / designSize, rect.height() / designSize);
        painter->setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(colour);
        drawGlyph(*painter, m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

QIcon applicationIcon()
{
    return QIcon(QStringLiteral(":/icons/256.png"));
}

} // namespace kt
