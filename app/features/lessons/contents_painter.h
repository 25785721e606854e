#pragma once

#include "app/core/render/theme.h"
#include "app/features/lessons/lesson.h"

#include <QRectF>

namespace kt {

/// Draws the first and the last page of a presentation: a heading, the lesson's parts, and help on which keys to press.
class ContentsPainter {
public:
    ContentsPainter(const Lesson& lesson, QSizeF page);

    void draw(QPainter& painter, const QString& heading, const QString& keys, const Theme& theme,
              std::optional<std::size_t> markedPart) const;
    QRectF areaOf(std::size_t part) const;
    std::optional<std::size_t> partAt(QPointF point) const;

private:
    const Lesson& m_lesson;
    QRectF m_page;
    double m_unit;
    QRectF m_body;
};

} // namespace kt
