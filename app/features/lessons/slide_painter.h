#pragma once

#include "app/core/render/text_block.h"
#include "app/features/lessons/scene_painter.h"

namespace kt {

/// A stop has one slide, and a question has a second with its answer.
struct Slide {
    LessonPlace place;
    bool showsAnswer = false;
};

std::vector<Slide> slidesOf(const Lesson& lesson);

/// Draws a slide on a page of any shape. The board is as large as it can be, and has the same place on every slide:
///
///     the part's title                          2 / 6
///     +---------------+   the stop's text
///     |               |   and its answer
///     |     board     |   +-------------------------+
///     |               |   |         panels          |
///     +---------------+   +-------------------------+
///          legend         step           timeline
class SlidePainter {
    Q_DECLARE_TR_FUNCTIONS(SlidePainter)

public:
    SlidePainter(const Lesson& lesson, Slide slide, Scene scene, ColourScheme scheme, QSizeF page);

    /// All sizes on a page are multiples of this.
    static double unitOf(QSizeF page) { return std::min(page.height() / 54, page.width() / 80); }

    void draw(QPainter& painter) const { draw(painter, {}, false); }
    /// The text is dimmed. A `note` takes the place of the timeline.
    void drawDetour(QPainter& painter, const QString& note) const { draw(painter, note, true); }

    std::optional<Square> squareAt(QPointF point) const { return m_scene.squareAt(point, m_board); }
    std::optional<TreeNode> branchAt(QPointF point) const;
    const std::vector<ScenePainter::Panel>& panels() const { return m_panels; }
    QRectF boardArea() const { return m_board; }
    QRectF textArea() const { return m_text; }

private:
    TextBlock textIn(QSizeF room, bool isDimmed) const;
    void draw(QPainter& painter, const QString& note, bool isDetour) const;
    void drawHeader(QPainter& painter, bool isDetour) const;
    void drawFooter(QPainter& painter, const QString& note) const;

    const Lesson& m_lesson;
    Slide m_slide;
    const Theme& m_theme;
    QRectF m_page;
    double m_unit;
    ScenePainter m_scene;
    QRectF m_board;
    QRectF m_text;
    QRectF m_footer;
    std::vector<ScenePainter::Panel> m_panels;
};

} // namespace kt
