#include "app/features/tree/tree_painter.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/cost_text.h"
#include "app/core/wording/notation.h"
#include "app/core/wording/words.h"

#include <QPaintEngine>
#include <QPainter>

namespace kt {

TreePainter::TreePainter(QPainter& painter, const TreeLayout& layout, const Board& board, const Theme& theme)
    : m_painter(painter), m_layout(layout), m_board(board), m_theme(theme),
      m_showsText(painter.worldTransform().m11() > 0.5 || painter.paintEngine()->type() == QPaintEngine::Pdf),
      m_bold(numberFont(12)), m_plain(numberFont(static_cast<int>(smallTextSize)))
{
    m_plain.setWeight(QFont::Normal);
    // With hinting, the glyphs would keep the widths that were rounded for this size at every zoom.
    for (QFont* font : {&m_bold, &m_plain})
        font->setHintingPreference(QFont::PreferNoHinting);
    painter.setRenderHint(QPainter::Antialiasing);
}

TreeLayout TreePainter::layOut(std::shared_ptr<const SearchTree> tree, BoardSize size, TreeLayout::Medium medium)
{
    return {std::move(tree), static_cast<int>(Words::longestSquare(size).size()), medium};
}

QString TreePainter::legend()
{
    return tr("Each triangle is a branch that fails, with its backtracks; its size grows with their logarithm.");
}

void TreePainter::draw(double left, double right)
{
    constexpr double reach = 70;
    const SearchTree& tree = m_layout.tree();
    std::vector<int> inView;
    for (int index = 0; index < std::ssize(tree); ++index) {
        const double x = m_layout.centreOf(index).x();
        const double parentX = m_layout.centreOf(tree[index].parent).x();
        const bool isTooSmall = tree[index].kind == TreeNode::Kind::Untried && !m_showsText;
        if (std::max(x, parentX) + reach > left && std::min(x, parentX) - reach < right && !isTooSmall)
            inView.push_back(index);
    }
    drawFailingPath();
    for (const int index : inView)
        drawEdge(index);
    for (const int index : inView) {
        if (tree[index].kind == TreeNode::Kind::OnPath)
            drawOnPath(index);
        else
            tree[index].isBranch() ? drawBranch(index) : drawUntried(index);
    }
}

QRgb TreePainter::colourOf(const TreeNode& node) const
{
    if (node.kind == TreeNode::Kind::OnPath)
        return m_theme.path.at((node.move - 1.0) / std::max(1, m_board.freeCount() - 1));
    if (node.kind == TreeNode::Kind::Untried)
        return m_theme.faintInk;
    return node.holdsTour ? m_theme.accent : m_theme.warning;
}

void TreePainter::drawText(QPointF centre, const QString& text, const QFont& font, QRgb colour)
{
    if (m_showsText)
        drawCentredText(m_painter, centre, text, font, colour);
}

/// Highlights the part of the path that will be taken back, from the first move that no tour can follow to the knight.
void TreePainter::drawFailingPath()
{
    const SearchTree& tree = m_layout.tree();
    for (int index = m_layout.tip(); index > 0; index = tree[index].parent) {
        if (!tree[index].isMistake)
            continue;
        const QRectF band = (m_layout.shapeOf(index) | m_layout.shapeOf(m_layout.tip())).adjusted(-4, -4, 4, 4);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(mix(m_theme.page, m_theme.warning, 0.22)));
        m_painter.drawRoundedRect(band, band.height() / 2, band.height() / 2);
    }
}

void TreePainter::drawEdge(int node)
{
    const SearchTree& tree = m_layout.tree();
    const TreeNode& own = tree[node];
    QPointF from = m_layout.centreOf(own.parent);
    QPointF to = m_layout.centreOf(node);
    QPen pen(QColor(colourOf(own)), 1, Qt::SolidLine, Qt::FlatCap);
    if (own.kind == TreeNode::Kind::OnPath) {
        pen.setWidthF(3);
        pen.setStyle(own.move > tree[own.parent].move + 1 ? Qt::DotLine : Qt::SolidLine);
    } else if (own.isBranch()) {
        pen.setWidthF(own.isMistake ? 2.4 : 1.2);
        to.setY(m_layout.shapeOf(node).top());
        if (const QRectF handle = m_layout.handleOf(own.parent); !handle.isEmpty())
            from = handle.center();
        else if (tree[own.parent].isBranch())
            from.setY(m_layout.shapeOf(own.parent).bottom());
    }
    m_painter.setPen(pen);
    m_painter.drawLine(from, to);
}

void TreePainter::drawOnPath(int node)
{
    const TreeNode& own = m_layout.tree()[node];
    const QPointF centre = m_layout.centreOf(node);
    m_painter.setPen(own.isMistake ? QPen(QColor(m_theme.warning), 3) : QPen(Qt::NoPen));
    m_painter.setBrush(QColor(node == 0 ? m_theme.faintInk : colourOf(own)));
    m_painter.drawEllipse(own.isMistake ? m_layout.shapeOf(node).adjusted(-1.5, -1.5, 1.5, 1.5)
                                        : m_layout.shapeOf(node));
    if (node == 0)
        return;
    const QString number = QString::number(own.move - 1 + notation().firstMove);
    QFont font = m_bold;
    font.setPixelSize(std::min(12, 30 / static_cast<int>(number.size())));
    drawText(centre, number, font, inkOn(colourOf(own)));
    const QString name = Words::square(own.square, m_board.size());
    const QPointF above = centre - QPointF(0, TreeLayout::discRadius + 19);
    if (own.isMistake)
        drawText(above, name + u'!', m_bold, m_theme.warning);
    else
        drawText(above, name, m_plain, node == m_layout.tip() ? m_theme.ink : m_theme.faintInk);
}

void TreePainter::drawBranch(int node)
{
    const TreeNode& own = m_layout.tree()[node];
    const QRgb colour = colourOf(own);
    const QRectF tag = m_layout.shapeOf(node);
    const QRectF handle = m_layout.handleOf(node);
    const QPen outline(QColor(colour), own.isMistake ? 2.2 : 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPointF under(tag.center().x(), tag.bottom());
    m_painter.setPen(outline);
    if (!own.hasChildren() && !own.holdsTour) {
        const QPointF centre = under + QPointF(0, 8);
        for (const QPointF arm : {QPointF(3, 3), QPointF(3, -3)})
            m_painter.drawLine(centre - arm, centre + arm);
    } else if (own.kind == TreeNode::Kind::Closed && !handle.isEmpty()) {
        m_painter.setBrush(QColor(mix(m_theme.page, colour, own.isMistake ? 0.45 : 0.18)));
        m_painter.drawPolygon(QPolygonF({under, handle.bottomRight(), handle.bottomLeft()}));
        drawText({under.x(), handle.bottom() + 11}, CostText::figure(own.cost), m_bold, m_theme.ink);
    } else if (!handle.isEmpty()) {
        m_painter.setBrush(QColor(m_theme.page));
        m_painter.drawEllipse(handle);
        m_painter.drawLine(handle.center() - QPointF(3, 0), handle.center() + QPointF(3, 0));
    }
    m_painter.setPen(outline);
    m_painter.setBrush(QColor(own.isMistake ? colour : m_theme.page));
    m_painter.drawRoundedRect(tag, 5, 5);
    drawText(tag.center(), Words::square(own.square, m_board.size()), m_plain,
             own.isMistake ? inkOn(colour) : m_theme.ink);
}

void TreePainter::drawUntried(int node)
{
    const TreeNode& own = m_layout.tree()[node];
    m_painter.setPen(QPen(QColor(m_theme.faintInk), 1));
    m_painter.setBrush(QColor(m_theme.page));
    m_painter.drawEllipse(m_layout.shapeOf(node));
    if (own.parent == m_layout.tip()) {
        const QString name = Words::square(own.square, m_board.size());
        drawText(m_layout.centreOf(node) + QPointF(8 + 3.5 * static_cast<double>(name.size()), 0), name, m_plain,
                 m_theme.ink);
    }
}

} // namespace kt
