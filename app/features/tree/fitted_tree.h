#pragma once

#include "app/features/tree/tree_camera.h"
#include "app/features/tree/tree_painter.h"

namespace kt {

/// A search tree scaled to fit an area of a picture. If its text would be too small to read, branches are left out.
class FittedTree {
public:
    /// The font size lies between `minPixelSize` and `maxPixelSize`. If the tree is still too large for the smallest
    /// size after leaving out branches, it is drawn without text.
    FittedTree(const SearchTree& tree, Board board, const QRectF& area, int minPixelSize, int maxPixelSize);

    /// Returns the part of the area that the tree covers.
    QRectF bounds() const;

    int branchesLeftOut() const { return m_branchesLeftOut; }
    void draw(QPainter& painter, const Theme& theme) const;
    std::optional<TreeNode> branchAt(QPointF point) const;

private:
    void layOut(SearchTree tree);

    Board m_board;
    std::optional<TreeLayout> m_layout;
    TreeCamera m_camera;
    int m_branchesLeftOut = 0;
    bool m_showsText = true;
};

} // namespace kt
