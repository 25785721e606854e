#pragma once

#include "app/features/lessons/scene_content.h"

namespace kt {

/// Paints the board, the legend and the panels for one step of a lesson. The slides and the handout only arrange them.
class ScenePainter {
public:
    using Item = StopDisplay::Item;

    struct Panel {
        Item item;
        QRectF area;
    };

    /// The range of text heights, in pixels. If even the smallest text does not fit, some content is left out.
    struct TextSizes {
        int smallest;
        int largest;
    };

    ScenePainter(Scene scene, ColourScheme scheme, TextSizes sizes);

    const SceneContent& content() const { return m_content; }
    /// Returns the scene's panels, from top to bottom.
    std::vector<Item> panelItems() const;
    /// Says whether the only panel is a tree with expanded branches, which needs all the available width.
    bool hasWideTree() const;
    /// Divides the height of the area among the panels for `items`, in proportion to their preferred heights.
    std::vector<Panel> panelsIn(const QRectF& area, std::span<const Item> items) const;
    /// Returns the height that all the panels need at this width, so that the tree has room for its text.
    double heightOfPanels(double width) const;

    /// Draws the board in the centre of `area`, which must be square.
    void drawBoard(QPainter& painter, const QRectF& area) const;
    /// Draws the legend from the top of the area, on as many lines as it needs.
    void drawLegend(QPainter& painter, const QRectF& area) const;
    double legendHeight(double width) const;
    void drawPanel(QPainter& painter, const Panel& panel) const;

    std::optional<Square> squareAt(QPointF point, const QRectF& boardArea) const;
    std::optional<TreeNode> branchAt(QPointF point, const Panel& panel) const;

private:
    /// Returns the height that the panels for `items` usually need with the smallest text.
    double usualHeightOf(std::span<const Item> items) const;
    double lineHeight() const { return 1.35 * m_sizes.smallest; }
    Picture pictureIn(const QRectF& area) const;
    QRectF contentOf(const Panel& panel) const;
    std::optional<FittedTree> treeIn(const Panel& panel) const;
    void drawWhy(QPainter& painter, QRectF area) const;
    template <typename Rows>
    void drawRows(QPainter& painter, const QRectF& area, const Rows& rows, bool hasHeadings) const;

    SceneContent m_content;
    Look m_look;
    QPalette m_palette;
    TextSizes m_sizes;
};

} // namespace kt
