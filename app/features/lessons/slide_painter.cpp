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
      m_smallestText(smallestTextOf(page)),
      m_scenePainter(std::move(scene), scheme, {m_smallestText, std::max(m_smallestText, qRound(2 * m_unit))})
{
    using Item = ScenePainter::Item;
    QRectF body = m_page.marginsRemoved(QMarginsF(1, 4, 2, 0.3) * m_unit);
    m_footer = {QPointF(2 * m_unit, body.bottom() - 2.7 * m_smallestText), body.bottomRight()};
    body.setBottom(m_footer.top() - 0.3 * m_unit);
    const double side = boardSideIn(body);
    m_board = {body.left(), body.top(), side, side};
    const QRectF column(m_board.topRight() + QPointF(m_unit, m_unit), body.bottomRight());
    const QRectF belowBoard(QPointF(m_footer.left(), m_board.bottom()), QPointF(m_board.right(), body.bottom()));

    std::vector<Item> items = m_scenePainter.panelItems();
    if (items.size() > 1 && belowBoard.height() > 8 * m_smallestText) {
        // A table (the stack or the possible moves) fits under the board, which leaves the other panels more height.
        const Item list = std::ranges::count(items, Item::Stack) > 0 ? Item::Stack : Item::Why;
        if (std::erase(items, list) > 0)
            m_panels = m_scenePainter.panelsIn(belowBoard, {&list, 1});
    } else {
        m_board.moveTop(body.center().y() - side / 2);
    }
    layOutColumn(column, items);
}

double SlidePainter::boardSideIn(const QRectF& body) const
{
    const std::vector<ScenePainter::Item> items = m_scenePainter.panelItems();
    const bool needsWidth =
        m_scenePainter.content().hasPanel(ScenePainter::Item::Code) || m_scenePainter.hasWideTree() || items.size() > 1;
    const double widest = std::min(body.height(), 0.53 * body.width());
    if (items.empty())
        return widest;
    const BoardSize size = m_scenePainter.content().snapshot().board.size();
    const double toShowNumbers = (2.4 * std::max(size.rows, size.columns) + 4) * m_smallestText;
    return std::min(widest, std::max(toShowNumbers, (needsWidth ? 0.28 : 0.4) * body.width()));
}

void SlidePainter::layOutColumn(const QRectF& column, std::span<const ScenePainter::Item> items)
{
    m_text = column;
    if (items.empty())
        return;
    // The text gets the smallest share of the column in which it is comfortable to read. Smaller text is accepted when
    // the panels need the room. The panels always keep about a third of the height or more.
    const bool isCrowded = items.size() > 1 || m_scenePainter.hasWideTree();
    const double comfortable = std::max<double>(m_smallestText, (isCrowded ? 1.3 : 1.7) * m_unit);
    for (const double share : {0.12, 0.2, 0.27, 0.34, 0.48, 0.66}) {
        m_text.setHeight(share * column.height());
        if (textIn(m_text.size(), false).pixelSize() >= comfortable)
            break;
    }
    const QRectF rest(m_text.bottomLeft() + QPointF(0, 0.5 * m_unit), column.bottomRight());
    std::ranges::copy(m_scenePainter.panelsIn(rest, items), std::back_inserter(m_panels));
}

/// Lays out the slide's text and answer. A hidden answer is transparent, so that revealing it moves nothing.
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
    return panel == m_panels.end() ? std::nullopt : m_scenePainter.branchAt(point, *panel);
}

void SlidePainter::draw(QPainter& painter, const QString& note, bool isDetour) const
{
    painter.fillRect(m_page, QColor(m_theme.page));
    drawHeader(painter, isDetour);
    m_scenePainter.drawBoard(painter, m_board);
    const TextBlock text = note.isEmpty() ? textIn(m_text.size(), isDetour)
                                          : TextBlock({{note, m_theme.accent}}, qRound(1.7 * m_unit), m_text.size());
    text.draw(painter, m_text.topLeft());
    for (const ScenePainter::Panel& panel : m_panels)
        m_scenePainter.drawPanel(painter, panel);
    drawFooter(painter);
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
    painter.setFont(scalableFont(std::max(m_smallestText, qRound(1.4 * m_unit))));
    painter.setPen(QColor(isDetour ? m_theme.accent : m_theme.faintInk));
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, status);
    line.setRight(line.right() - QFontMetricsF(painter.font()).horizontalAdvance(status) - 2 * m_unit);
    const TextBlock title({{m_lesson.headingOf(m_slide.place.part), m_theme.ink, QFont::Bold}}, qRound(1.7 * m_unit),
                          line.size());
    title.draw(painter, {line.left(), line.center().y() - title.height() / 2});
}

void SlidePainter::drawFooter(QPainter& painter) const
{
    const QString tally = m_scenePainter.content().tally();
    painter.setFont(scalableFont(m_smallestText));
    painter.setPen(QColor(m_theme.ink));
    painter.drawText(QRectF(m_footer.topLeft(), QSizeF(m_footer.width(), m_footer.height() / 2)),
                     Qt::AlignVCenter | Qt::AlignRight, tally);
    // If the legend does not fit beside the counters, it goes on the line below them.
    QRectF legend = m_footer.adjusted(0, 0, -QFontMetricsF(painter.font()).horizontalAdvance(tally) - m_unit, 0);
    if (m_scenePainter.legendHeight(legend.width()) > m_footer.height() + 1)
        legend = m_footer.translated(0, m_footer.height() / 2);
    m_scenePainter.drawLegend(painter, legend);
}

} // namespace kt
