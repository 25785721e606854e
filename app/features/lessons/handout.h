#pragma once

#include "app/core/render/text_block.h"
#include "app/features/lessons/scene_painter.h"

#include <QPainter>

class QPdfWriter;

namespace kt {

/// Draws a lesson as an A4 handout in shades of grey. It shows the board and panels at each stop (a step that the
/// teacher explains). Each question has room to write in, and the answers are on separate pages at the end.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    Handout(const Lesson& lesson, QPdfWriter& pdf);

    void draw(const Monitor& monitor);

private:
    static QString describe(const Request& request);

    void beginPage();
    /// Begins a new page unless the current one has `height` left.
    void needRoom(double height);
    void drawText(const TextBlock& text, double gapBelow);
    void drawPartHeading(std::size_t part, const Request& request);
    void drawStop(LessonPlace place, const Scene& scene);
    void drawAnswers();

    const Lesson& m_lesson;
    QPdfWriter& m_pdf;
    QPainter m_painter;
    const Theme& m_theme = Theme::of(ColourScheme::Print);
    QRectF m_body;
    double m_top = 0;
    int m_pageCount = 0;
};

} // namespace kt
