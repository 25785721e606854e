#include "app/features/tree/fitted_tree.h"

#include <QPainter>

namespace kt {

FittedTree::FittedTree(const SearchTree& tree, Board board, const QRectF& area, int minPixelSize, int maxPixelSize)
    : m_board(std::move(board))
{
    const double maxScale = maxPixelSize / TreePainter::smallTextSize;
    const double minScale = minPixelSize / TreePainter::smallTextSize;
    layOut(tree);
    for (int branches = 24; branches > 0 && minScale * m_layout->bounds().width() > area.width();
         branches = branches * 3 / 4) {
        AbridgedTree shorter = abridged(tree, branches);
        m_branchesLeftOut = shorter.branchesLeftOut;
        layOut(std::move(shorter.nodes));
    }
    m_camera.scale = std::min(TreeCamera::scaleToFit(m_layout->bounds(), area), maxScale);
    m_showsText = m_camera.scale >= minScale;
    m_camera.origin = area.center() - m_layout->bounds().center() * m_camera.scale;
}

QRectF FittedTree::bounds() const
{
    return m_camera.map(m_layout->bounds());
}

void FittedTree::layOut(SearchTree tree)
{
    m_layout =
        TreePainter::layOut(std::make_shared<SearchTree>(std::move(tree)), m_board.size(), TreeLayout::Medium::Picture);
}

void FittedTree::draw(QPainter& painter, const Theme& theme) const
{
    painter.save();
    painter.translate(m_camera.origin);
    painter.scale(m_camera.scale, m_camera.scale);
    TreePainter treePainter(painter, *m_layout, m_board, theme);
    if (!m_showsText)
        treePainter.hideText();
    treePainter.draw(m_layout->bounds().left(), m_layout->bounds().right());
    painter.restore();
}

std::optional<TreeNode> FittedTree::branchAt(QPointF point) const
{
    const auto hit = m_layout->hitAt(m_camera.placeAt(point));
    return hit && m_layout->tree()[hit->node].hasChildren() ? std::optional(m_layout->tree()[hit->node]) : std::nullopt;
}

} // namespace kt
