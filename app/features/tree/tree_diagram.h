#pragma once

#include "app/features/tree/tree_painter.h"

namespace kt {

/// A search's tree as a picture, with a heading and a legend. It owns all that it needs, so it can go to another
/// thread.
class TreeDiagram {
    Q_DECLARE_TR_FUNCTIONS(TreeDiagram)

public:
    /// More branches could not be read in one picture, so only the first and the most expensive are drawn.
    static constexpr int maxBranches = 24;
    static constexpr MoveNumber maxWholePath = 36;

    TreeDiagram(const SearchTree& tree, const Board& board, QString heading, ColourScheme scheme);

    static QString title() { return tr("The tree of a search"); }
    /// In the units of draw(). The caller scales it.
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
