#include "app/features/lessons/contents_painter.h"

#include "app/core/render/knight.h"
#include "app/features/lessons/slide_painter.h"

#include <QPainter>

namespace kt {

ContentsPainter::ContentsPainter(const Lesson& lesson, QSizeF page)
    : m_lesson(lesson), m_page({}, page), m_unit(SlidePainter::unitOf(page)),
      m_body(m_page.marginsRemoved(QMarginsF(8, 4, 8, 2) * m_unit))
{
}

QRectF ContentsPainter::areaOf(std::size_t part) const
{
    constexpr int maxRows = 13;
    const QRectF list = m_body.adjusted(0, 11 * m_unit, 0, -6 * m_unit);
    const auto count = static_cast<int>(m_lesson.parts.size());
    const int columns = (count + maxRows - 1) / maxRows;
    const int rows = (count + columns - 1) / columns;
    const QSizeF size(list.width() / columns, std::min(4.4 * m_unit, list.height() / rows));
    const std::div_t place = std::div(static_cast<int>(part), rows);
    return {list.topLeft() + QPointF(place.quot * size.width(), place.rem * size.height()), size};
}

std::optional<std::size_t> ContentsPainter::partAt(QPointF point) const
{
    for (std::size_t part = 0; part < m_lesson.parts.size(); ++part) {
        if (areaOf(part).contains(point))
            return part;
    }
    return std::nullopt;
}

void ContentsPainter::draw(QPainter& painter, const QString& heading, const QString& keys, const Theme& theme,
                           std::optional<std::size_t> markedPart) const
{
    const auto write = [&](const TextBlock::Paragraph& paragraph, double pixelSize, const QRectF& area) {
        const TextBlock text({paragraph}, qRound(pixelSize), area.size());
        text.draw(painter, {area.left(), area.center().y() - text.height() / 2});
    };
    painter.fillRect(m_page, QColor(theme.page));
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF knight(m_body.topLeft(), QSizeF(8, 8) * m_unit);
    drawKnightPiece(painter, knight, theme.knight, theme.knightOutline);
    write({heading, theme.ink, QFont::Bold}, 3.4 * m_unit,
          {knight.topRight() + QPointF(m_unit, 0), QPointF(m_body.right(), knight.bottom())});

    for (std::size_t part = 0; part < m_lesson.parts.size(); ++part) {
        const QRectF area = areaOf(part);
        if (part == markedPart) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(mix(theme.page, theme.accent, 0.14)));
            painter.drawRoundedRect(area, 0.5 * m_unit, 0.5 * m_unit);
        }
        write({m_lesson.headingOf(part), theme.ink}, area.height() / 2, area.adjusted(m_unit, 0, -m_unit, 0));
    }
    write({keys, theme.faintInk}, SlidePainter::smallestTextOf(m_page.size()),
          {m_body.bottomLeft() + QPointF(1, -5.5) * m_unit, m_body.bottomRight()});
}

} // namespace kt
