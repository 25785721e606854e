#pragma once

#include "app/features/tree/tree_painter.h"

namespace kt {

/// A search's tree as a picture, with a heading and a legend. It owns all that it needs, so it can go to another
/// thread.
class TreeDiagram {
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)

public:
    /// More could not be read in one picture, so only the dearest are drawn, with the first.
    static constexpr int mostBranches = 24;
    static constexpr MoveNumber longestWholePath = 36;

    TreeDiagram(const SearchTree& tree, const Board& board, QString heading, Shade shade);

    static QString title() { return tr("The tree of a search"); }
    /// In the units of draw(). The caller scales it.
    QSize size() const;
    void draw(QPainter& painter) const;

private:
    TreeDiagram(AbridgedTree tree, const Board& board, QString heading, Shade shade);

    TreeLayout m_layout;
    Board m_board;
    QString m_heading;
    QString m_legend;
    Shade m_shade;
};

} // namespace kt
