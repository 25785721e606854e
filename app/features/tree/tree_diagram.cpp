#include "app/features/tree/tree_diagram.h"

#include "app/core/render/canvas.h"
#include "app/core/wording/words.h"

#include <QPainter>

namespace kt {

namespace {

constexpr double treeScale = 1.6;
constexpr double headingHeight = 100;
constexpr double legendHeight = 70;

} // namespace

TreeDiagram::TreeDiagram(const SearchTree& tree, const Board& board, QString heading, ColourScheme scheme)
    : TreeDiagram(abridged(tree, maxBranches, maxWholePath), board, std::move(heading), scheme)
{
}

TreeDiagram::TreeDiagram(AbridgedTree tree, const Board& board, QString heading, ColourScheme scheme)
    : m_layout(TreePainter::layOut(std::make_shared<SearchTree>(std::move(tree.nodes)), board.size(),
                                   TreeLayout::Medium::Picture)),
      m_board(board), m_heading(std::move(heading)), m_scheme(scheme)
{
    const auto isTriangle = [](const TreeNode& node) {
        return node.hasChildren() && node.kind == TreeNode::Kind::Closed;
    };
    if (std::ranges::any_of(m_layout.tree(), isTriangle))
        m_legend = TreePainter::legend();
    if (tree.branchesLeftOut > 0)
        m_legend = Words::sentences(m_legend, tr("%n smaller one(s) are left out.", nullptr, tree.branchesLeftOut));
}

QSize TreeDiagram::size() const
{
    const QSizeF tree = m_layout.bounds().size() * treeScale;
    const double width = std::max(m_legend.isEmpty() ? 700.0 : 1100.0, tree.width() + 100);
    return QSizeF(width, headingHeight + tree.height() + (m_legend.isEmpty() ? 30 : legendHeight)).toSize();
}

void TreeDiagram::draw(QPainter& painter) const
{
    const Theme& theme = Theme::of(m_scheme);
    const QRectF page({}, size());
    painter.save();
    // The background is a little larger than the page, so that rounding leaves no unpainted strip.
    painter.fillRect(page.adjusted(0, 0, 8, 8), QColor(theme.page));
    painter.setFont(numberFont(20));
    painter.setPen(QColor(theme.ink));
    painter.drawText(QRectF(40, 12, page.width() - 80, headingHeight - 20), Qt::AlignCenter | Qt::TextWordWrap,
                     m_heading);
    QFont plain = numberFont(16);
    plain.setWeight(QFont::Normal);
    drawCentredText(painter, {page.center().x(), page.bottom() - 30}, m_legend, plain, theme.faintInk);

    const QRectF bounds = m_layout.bounds();
    painter.translate(page.center().x(), headingHeight);
    painter.scale(treeScale, treeScale);
    painter.translate(-bounds.center().x(), -bounds.top());
    TreePainter(painter, m_layout, m_board, theme).draw(bounds.left(), bounds.right());
    painter.restore();
}

} // namespace kt
