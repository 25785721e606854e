#pragma once

#include "app/features/tree/tree_painter.h"

namespace kt {

/// A picture of a search tree, with a heading and a legend. It owns all its data, so it can be passed to another
/// thread.
class TreeDiagram {
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)

public:
    /// The most failed branches that fit in a readable picture. The first and those with the most backtracks are kept.
    static constexpr int maxBranches = 24;
    static constexpr MoveNumber maxWholePath = 36;

    TreeDiagram(const SearchTree& tree, const Board& board, QString heading, ColourScheme scheme);

    static QString title() { return tr("The tree of a search"); }
    /// Returns the size in the units that draw() uses. The caller scales the painter to the output.
    QSize size() const;
    void draw(QPainter& painter) const;

private:
    TreeDiagram(AbridgedTree tree, const Board& board, QString heading, ColourScheme scheme);

    TreeLayout m_layout;
    Board m_board;
    QString m_heading;
    QString m_legend;
    ColourScheme m_scheme;
};

} // namespace kt
