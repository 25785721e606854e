#pragma once

#include "app/core/render/theme.h"
#include "app/features/tree/tree_layout.h"
#include "solver/board/board.h"

#include <QCoreApplication>
#include <QFont>

class QPainter;

namespace kt {

/// Draws a TreeLayout, both in the window and in exported pictures.
class TreePainter {
    Q_DECLARE_TR_FUNCTIONS(TreePainter)

public:
    /// The font size of the squares' names, in the units of the layout.
    static constexpr double smallTextSize = 11;

    TreePainter(QPainter& painter, const TreeLayout& layout, const Board& board, const Theme& theme);

    static TreeLayout layOut(std::shared_ptr<const SearchTree> tree, BoardSize size, TreeLayout::Medium medium);
    static QString legend();

    void hideText() { m_showsText = false; }
    /// Draws the nodes between x = `left` and `right`. Text is left out if the painter's scale makes it unreadable.
    void draw(double left, double right);

private:
    void drawFailingPath();
    void drawEdge(int node);
    void drawOnPath(int node);
    void drawBranch(int node);
    void drawUntried(int node);
    void drawText(QPointF centre, const QString& text, const QFont& font, QRgb colour);
    QRgb colourOf(const TreeNode& node) const;

    QPainter& m_painter;
    const TreeLayout& m_layout;
    const Board& m_board;
    const Theme& m_theme;
    bool m_showsText;
    QFont m_bold;
    QFont m_plain;
};

} // namespace kt
