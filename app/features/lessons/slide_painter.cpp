#include "app/features/lessons/slide_painter.h"

#include "app/core/render/canvas.h"

namespace kt {

std::vector<Slide> slidesOf(const Lesson& lesson)
{
    std::vector<Slide> slides;
    for (const LessonPlace place : lesson.stops()) {
        slides.push_back({place});
        if (lesson.stopAt(place).isQuestion())
            slides.push_back({place, true});
    }
    return slides;
}

SlidePainter::SlidePainter(const Lesson& lesson, Slide slide, Scene scene, ColourScheme scheme, QSizeF page)
    : m_lesson(lesson), m_slide(slide), m_theme(Theme::of(scheme)), m_page({}, page), m_unit(unitOf(page)),
      m_scene(std::move(scene), scheme, qRound(1.5 * m_unit))
{
    const QRectF body = m_page.marginsRemoved(QMarginsF(1, 4, 2, 1) * m_unit);
    const double heightForBoard = body.height() - 2.5 * m_unit;
    const double side = std::min(heightForBoard, 0.53 * body.width());
    m_board = {body.left(), body.top() + (heightForBoard - side) / 2, side, side};
    m_footer = {QPointF(m_board.right() + m_unit, body.bottom() - 4.2 * m_unit), body.bottomRight()};
    const QRectF column(QPointF(m_footer.left(), body.top() + m_unit), m_footer.topRight() - QPointF(0, m_unit));

    m_text = column;
    if (m_scene.preferredPanelHeight() == 0)
        return;
    // The panels begin at the same height on every slide, unless there are many, or a long text would be hard to read.
    const bool isCrowded = m_scene.panelsIn(column).size() > 2;
    for (const double share : {isCrowded ? 0.2 : 0.34, 0.34, 0.48, 0.62}) {
        m_text.setHeight(share * column.height());
        if (textIn(m_text.size(), false).pixelSize() >= 1.3 * m_unit)
            break;
    }
    m_panels = m_scene.panelsIn({m_text.bottomLeft() + QPointF(0, 0.5 * m_unit), column.bottomRight()});
}

/// The answer keeps its room while it is hidden, so that showing it moves nothing.
TextBlock SlidePainter::textIn(QSizeF room, bool isDimmed) const
{
    const LessonStop& stop = m_lesson.stopAt(m_slide.place);
    const auto inked = [&](QRgb colour) { return QColor(mix(colour, m_theme.page, isDimmed ? 0.65 : 0)); };
    return {{{stop.text, inked(m_theme.ink)},
             {stop.answer, m_slide.showsAnswer ? inked(m_theme.accent) : QColor(Qt::transparent)}},
            qRound(2 * m_unit),
            room};
}

std::optional<TreeNode> SlidePainter::branchAt(QPointF point) const
{
    const auto panel =
        std::ranges::find_if(m_panels, [point](const auto& other) { return other.area.contains(point); });
    return panel == m_panels.end() ? std::nullopt : m_scene.branchAt(point, *panel);
}

void SlidePainter::draw(QPainter& painter, const QString& note, bool isDetour) const
{
    painter.fillRect(m_page, QColor(m_theme.page));
    drawHeader(painter, isDetour);
    m_scene.drawBoard(painter, m_board);
    m_scene.drawLegend(painter, {m_board.bottomLeft(), QSizeF(m_board.width(), 2.4 * m_unit)});
    textIn(m_text.size(), isDetour).draw(painter, m_text.topLeft());
    for (const ScenePainter::Panel& panel : m_panels)
        m_scene.drawPanel(painter, panel);
    drawFooter(painter, note);
}

void SlidePainter::drawHeader(QPainter& painter, bool isDetour) const
{
    const std::vector<LessonPlace> stops = m_lesson.stops();
    const auto reached = static_cast<double>(std::ranges::find(stops, m_slide.place) - stops.begin() + 1);
    const QRectF bar(0, 0, m_page.width(), 0.3 * m_unit);
    painter.fillRect(bar, QColor(mix(m_theme.page, m_theme.ink, 0.1)));
    painter.fillRect(QRectF(0, 0, bar.width() * reached / static_cast<double>(stops.size()), bar.height()),
                     QColor(m_theme.accent));

    QRectF line(2 * m_unit, 0.6 * m_unit, m_page.width() - 4 * m_unit, 3.4 * m_unit);
    const QString progress =
        QStringLiteral("%1 / %2").arg(*m_slide.place.stop + 1).arg(m_lesson.parts[m_slide.place.part].stops.size());
    const QString status = isDetour ? tr("Page Down returns to the lesson") : progress;
    painter.setFont(scalableFont(qRound(1.4 * m_unit)));
    painter.setPen(QColor(isDetour ? m_theme.accent : m_theme.faintInk));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, status);
    line.setRight(line.right() - QFontMetricsF(painter.font()).horizontalAdvance(status) - 2 * m_unit);
    const TextBlock title({{m_lesson.headingOf(m_slide.place.part), m_theme.ink, QFont::Bold}}, qRound(1.7 * m_unit),
                          line.size());
    title.draw(painter, {line.left(), line.center().y() - title.height() / 2});
}

void SlidePainter::drawFooter(QPainter& painter, const QString& note) const
{
    if (!note.isEmpty()) {
        const QRectF area = m_footer.adjusted(0, -0.7 * m_unit, 0, 0.7 * m_unit);
        TextBlock({{note, m_theme.accent}}, qRound(1.4 * m_unit), area.size()).draw(painter, area.topLeft());
        return;
    }
    const QRectF tally(m_footer.bottomLeft() - QPointF(0, 1.2 * m_unit), QSizeF(m_footer.width(), 1.9 * m_unit));
    painter.setFont(scalableFont(qRound(1.25 * m_unit)));
    painter.setPen(QColor(m_theme.ink));
    painter.drawText(tally, Qt::AlignVCenter, m_scene.tally());
    m_scene.drawTimeline(painter, {m_footer.topLeft() - QPointF(0, 0.5 * m_unit), tally.topRight()});
}

} // namespace kt
