#pragma once

#include "app/features/tree/tree_camera.h"
#include "app/features/tree/tree_painter.h"

namespace kt {

/// A tree that fills an area of a picture. If it is too wide for its text to be read, less of it is shown.
class FittedTree {
public:
    /// Its text is from `minPixelSize` to `maxPixelSize` high. If even one branch leaves no room for that, it has no
    /// text.
    FittedTree(const SearchTree& tree, Board board, const QRectF& area, int minPixelSize, int maxPixelSize);

    /// The part of the area that it fills.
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
