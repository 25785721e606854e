#pragma once

#include "app/core/export/picture.h"
#include "app/features/code/line_steps.h"
#include "app/features/lessons/scene.h"
#include "app/features/tree/fitted_tree.h"

namespace kt {

/// Draws the pieces of a scene: its board, its panels and its timeline. The presentation, the slides, the handout and
/// the web page only arrange them.
class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    using Item = StopDisplay::Item;

    struct Panel {
        Item item;
        QRectF area;
    };

    /// Text in panels is at most `pixelSize` high.
    ScenePainter(Scene scene, ColourScheme scheme, int pixelSize);

    static QString nameOf(Item item);

    /// The panels that the scene shows, sharing the area.
    std::vector<Panel> panelsIn(const QRectF& area) const;
    /// How high they would best be together.
    double preferredPanelHeight() const;

    /// The area is a square.
    void drawBoard(QPainter& painter, const QRectF& area) const;
    void drawLegend(QPainter& painter, const QRectF& area) const;
    void drawPanel(QPainter& painter, const Panel& panel) const;
    /// Up to the scene's step, and no further.
    void drawTimeline(QPainter& painter, const QRectF& area) const;

    QString tally() const;
    /// For a reader who cannot see the board.
    QString describeBoard() const;
    std::optional<Square> squareAt(QPointF point, const QRectF& boardArea) const;
    std::optional<TreeNode> branchAt(QPointF point, const Panel& panel) const;

private:
    struct PanelRow {
        std::vector<Item> items;
        /// In lines of text.
        double height;
    };

    bool isSearch() const { return m_scene.request.searchRules().has_value(); }
    BoardSnapshot snapshot() const;
    std::vector<PanelRow> panelRows() const;
    static double heightOf(const std::vector<PanelRow>& rows);
    Picture pictureIn(const QRectF& area) const;
    QRectF contentOf(const Panel& panel) const;
    std::optional<FittedTree> treeIn(const Panel& panel) const;
    void drawWhy(QPainter& painter, QRectF area) const;
    template <typename Rows>
    void drawRows(QPainter& painter, const QRectF& area, const Rows& rows, bool hasHeadings) const;

    Scene m_scene;
    Look m_look;
    QPalette m_palette;
    int m_pixelSize;
    RunningLine m_running;
    BoardSnapshot m_snapshot;
};

} // namespace kt
