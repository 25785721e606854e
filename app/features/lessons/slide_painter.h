#pragma once

#include "app/core/render/text_block.h"
#include "app/features/lessons/scene_painter.h"

#include <QtMath>

namespace kt {

/// Identifies a slide of a lesson. Each step that the teacher explains has one, and a question's answer has another.
struct Slide {
    LessonPlace place;
    bool showsAnswer = false;
};

std::vector<Slide> slidesOf(const Lesson& lesson);

/// Draws the slide for a stop (a step that the teacher explains) on a page of any shape. The board shrinks to make room
/// for the panels. The layout depends on which panels are shown, and never on the state of the search:
///
///     the part's title                          2 / 6
///     +---------------+   the stop's text
///     |               |   and its answer
///     |     board     |   +-------------------------+
///     |               |   |         panels          |
///     +---------------+   +-------------------------+
///     legend                        step, backtracks
class SlidePainter {
    Q_DECLARE_TR_FUNCTIONS(SlidePainter)

public:
    SlidePainter(const Lesson& lesson, Slide slide, Scene scene, ColourScheme scheme, QSizeF page);

    /// Returns the unit of length for the layout, which scales with the page.
    static double unitOf(QSizeF page) { return std::min(page.height() / 54, page.width() / 80); }

    /// Returns the smallest text height that the back row of a classroom can read.
    static int smallestTextOf(QSizeF page) { return qCeil(std::min(page.height(), 0.75 * page.width()) / 45); }

    void draw(QPainter& painter) const { draw(painter, {}, false); }
    /// Draws the slide while the user explores the search. Its text is dimmed, or replaced by a non-empty `note`.
    void drawDetour(QPainter& painter, const QString& note) const { draw(painter, note, true); }

    std::optional<Square> squareAt(QPointF point) const { return m_scenePainter.squareAt(point, m_board); }
    std::optional<TreeNode> branchAt(QPointF point) const;
    const std::vector<ScenePainter::Panel>& panels() const { return m_panels; }
    QRectF boardArea() const { return m_board; }
    QRectF textArea() const { return m_text; }

private:
    double boardSideIn(const QRectF& body) const;
    void layOutColumn(const QRectF& column, std::span<const ScenePainter::Item> items);
    TextBlock textIn(QSizeF room, bool isDimmed) const;
    void draw(QPainter& painter, const QString& note, bool isDetour) const;
    void drawHeader(QPainter& painter, bool isDetour) const;
    void drawFooter(QPainter& painter) const;

    const Lesson& m_lesson;
    Slide m_slide;
    const Theme& m_theme;
    QRectF m_page;
    double m_unit;
    int m_smallestText;
    ScenePainter m_scenePainter;
    QRectF m_board;
    QRectF m_text;
    QRectF m_footer;
    std::vector<ScenePainter::Panel> m_panels;
};

} // namespace kt
