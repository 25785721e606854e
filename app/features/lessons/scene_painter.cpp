#include "app/features/lessons/scene_painter.h"

#include "app/core/render/text_block.h"
#include "app/features/code/code_painter.h"
#include "app/views/widgets/virtual_list.h"

#include <QPainter>

namespace kt {

namespace {

QPointF cornerToCentre(QSizeF size, const QRectF& area)
{
    return (area.center() - QPointF(size.width(), size.height()) / 2).toPoint();
}

} // namespace

ScenePainter::ScenePainter(Scene scene, ColourScheme scheme, TextSizes sizes)
    : m_content(std::move(scene)), m_look{scheme}, m_palette(paletteOf(m_look.theme())), m_sizes(sizes)
{
}

Picture ScenePainter::pictureIn(const QRectF& area) const
{
    return {m_content.snapshot().board.size(),
            {.longerSide = std::max(PictureOptions::minSide, static_cast<int>(area.width())),
             .look = m_look,
             .minTextSize = m_sizes.smallest}};
}

void ScenePainter::drawBoard(QPainter& painter, const QRectF& area) const
{
    const Picture picture = pictureIn(area);
    painter.save();
    painter.translate(cornerToCentre(picture.size(), area));
    picture.draw(painter, m_content.snapshot());
    painter.restore();
}

std::optional<Square> ScenePainter::squareAt(QPointF point, const QRectF& boardArea) const
{
    const Picture picture = pictureIn(boardArea);
    const Square square = picture.camera().squareAt(point - cornerToCentre(picture.size(), boardArea));
    return m_content.snapshot().board.size().contains(square) ? std::optional(square) : std::nullopt;
}

double ScenePainter::legendHeight(double width) const
{
    return lineHeight() *
           static_cast<double>(Legend(m_content.snapshot()).lines(scalableFont(m_sizes.smallest), width).size());
}

void ScenePainter::drawLegend(QPainter& painter, const QRectF& area) const
{
    painter.setFont(scalableFont(m_sizes.smallest));
    QRectF line(area.topLeft(), QSizeF(area.width(), lineHeight()));
    for (const Legend& part : Legend(m_content.snapshot()).lines(scalableFont(m_sizes.smallest), area.width())) {
        part.draw(painter, line, Qt::AlignLeft, m_look.theme());
        line.translate(0, lineHeight());
    }
}

std::vector<ScenePainter::Item> ScenePainter::panelItems() const
{
    std::vector items{Item::Code, Item::Why, Item::Stack, Item::Tree};
    std::erase_if(items, [this](Item item) { return !m_content.hasPanel(item); });
    return items;
}

bool ScenePainter::hasWideTree() const
{
    return panelItems() == std::vector{Item::Tree} && !m_content.scene().display.openBranches.empty();
}

double ScenePainter::usualHeightOf(std::span<const Item> items) const
{
    double lines = 0;
    for (const Item item : items) {
        if (item == Item::Tree)
            lines += m_content.scene().display.openBranches.empty() ? 11 : 21;
        else
            lines += item == Item::Code ? 18 : 11;
    }
    return lines * lineHeight();
}

double ScenePainter::heightOfPanels(double width) const
{
    const double usual = usualHeightOf(panelItems());
    const Panel tall{Item::Tree, {0, 0, width, 100 * lineHeight()}};
    const auto tree = m_content.hasPanel(Item::Tree) ? treeIn(tall) : std::nullopt;
    if (!tree)
        return usual;
    // The panels share the height in fixed proportions, so they all grow with the tree.
    const double treeHeight = tree->bounds().height() + 2 * lineHeight();
    return usual * std::max(1.0, treeHeight / usualHeightOf({&tall.item, 1}));
}

std::vector<ScenePainter::Panel> ScenePainter::panelsIn(const QRectF& area, std::span<const Item> items) const
{
    const double gap = 0.4 * m_sizes.smallest;
    std::vector<Panel> panels;
    QPointF corner = area.topLeft();
    for (const Item& item : items) {
        const double height = (area.height() + gap) * usualHeightOf({&item, 1}) / usualHeightOf(items);
        panels.push_back({item, {corner, QSizeF(area.width(), height - gap)}});
        corner.ry() += height;
    }
    return panels;
}

QRectF ScenePainter::contentOf(const Panel& panel) const
{
    return panel.area.marginsRemoved(QMarginsF(0.5, 1.5, 0.5, 0.25) * m_sizes.smallest);
}

std::optional<FittedTree> ScenePainter::treeIn(const Panel& panel) const
{
    const auto tree = panel.item == Item::Tree ? m_content.tree() : std::nullopt;
    if (!tree)
        return std::nullopt;
    return FittedTree(*tree, m_content.snapshot().board, contentOf(panel), m_sizes.smallest, m_sizes.largest);
}

std::optional<TreeNode> ScenePainter::branchAt(QPointF point, const Panel& panel) const
{
    const auto tree = treeIn(panel);
    return tree ? tree->branchAt(point) : std::nullopt;
}

void ScenePainter::drawPanel(QPainter& painter, const Panel& panel) const
{
    const QRectF content = contentOf(panel);
    const auto tree = treeIn(panel);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_palette.midlight().color());
    painter.setBrush(m_palette.base());
    painter.drawRoundedRect(panel.area, 0.4 * m_sizes.smallest, 0.4 * m_sizes.smallest);

    const QRectF heading(QPointF(content.left(), panel.area.top()), content.topRight());
    painter.setPen(m_palette.placeholderText().color());
    painter.setFont(scalableFont(m_sizes.smallest));
    painter.drawText(heading, Qt::AlignVCenter, SceneContent::nameOf(panel.item));
    if (tree)
        painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight, SceneContent::branchesLeftOut(*tree));

    painter.setFont(scalableFont(m_sizes.largest));
    if (tree)
        tree->draw(painter, m_look.theme());
    else if (panel.item == Item::Code)
        drawCode(painter, content, m_content.listing(), m_content.runningLine(), m_palette, m_sizes.smallest);
    else if (panel.item == Item::Stack)
        drawRows(painter, content, m_content.stack(), true);
    else if (panel.item == Item::Why && m_content.scene().isFollowable)
        drawWhy(painter, content);
    painter.restore();
}

void ScenePainter::drawWhy(QPainter& painter, QRectF area) const
{
    const bool isRoomy = area.height() > 12 * lineHeight();
    const int pixelSize = isRoomy ? m_sizes.largest : m_sizes.smallest;
    const TextBlock reason({{m_content.reason(), m_palette.text().color()}}, pixelSize, area.size());
    reason.draw(painter, area.topLeft());
    // Room for the sentence is reserved even while it is hidden, so that the table does not move.
    area.setTop(area.top() + std::max(reason.height(), isRoomy ? 2.8 * pixelSize : 0));
    const CandidateRows rows = m_content.candidates();
    drawRows(painter, area, rows, rows.hasHeadings());
}

/// Draws a table. The text shrinks to fit, down to the smallest size. After that, a last line counts the missing rows.
template <typename Rows>
void ScenePainter::drawRows(QPainter& painter, const QRectF& area, const Rows& rows, bool hasHeadings) const
{
    constexpr double lineSpacing = 1.35;
    constexpr double charactersInRow = 17;
    if (rows.count() == 0)
        return;
    const int first = hasHeadings ? VirtualList::headings : 0;
    const double toFit =
        std::min(area.height() / (lineSpacing * (rows.count() - first)), area.width() / charactersInRow);
    const QFont font = scalableFont(std::clamp(static_cast<int>(toFit), m_sizes.smallest, m_sizes.largest));
    QRect rect = area.toRect();
    rect.setHeight(static_cast<int>(lineSpacing * font.pixelSize()));
    const int room = first + static_cast<int>(area.height() / rect.height());
    const int shown = room >= rows.count() ? rows.count() : std::max(0, room - 1);
    for (int row = first; row < shown; ++row) {
        painter.save();
        painter.setFont(font);
        painter.setPen((row < 0 ? m_palette.placeholderText() : m_palette.text()).color());
        rows.paint(painter, rect, row, m_palette);
        painter.restore();
        rect.translate(0, rect.height());
    }
    if (shown < rows.count()) {
        painter.setFont(font);
        painter.setPen(m_palette.placeholderText().color());
        painter.drawText(rect, Qt::AlignVCenter, SceneContent::rowsLeftOut(rows.count() - shown));
    }
}

} // namespace kt
