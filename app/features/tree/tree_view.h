#pragma once

#include "app/core/settings/settings.h"
#include "app/features/tree/live_tree.h"
#include "app/features/tree/tree_camera.h"

#include <QWidget>

namespace kt {

/// A widget that shows the search tree and handles the mouse and the keyboard. Until the user pans, zooms or picks a
/// node, it scrolls to show the knight and, if there is room, the first move that no tour can follow.
class TreeView final : public QWidget {
    Q_OBJECT

public:
    TreeView(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, const Settings& settings);

    LiveTree& tree() { return m_tree; }
    const TreeCamera& camera() const { return m_camera; }
    /// Creates the buttons for the panel's title bar: Open All, the zoom buttons and one for `exportTree`.
    QWidget* makeButtons(QAction* exportTree);
    /// Draws a ring around every node of `square`, which is the square under the pointer on the board.
    void highlight(std::optional<Square> square);

signals:
    /// Emitted with the squares that lead to the hovered or focused node. The list is empty if there is no such node.
    void pointedAt(const std::vector<kt::Square>& squares);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF viewArea() const;
    double defaultScale() const;
    void refresh();
    /// Scales the view to show the whole tree, unless the text would become too small. Returns whether it did so.
    bool tryFitWholeTree();
    void followKnight();
    void revealInside(int node);
    void zoomBy(double factor, QPointF around);
    void fit();
    void toggle(int node);
    void moveRing(Offset direction);
    int ringedNode() const;
    std::optional<TreeLayout::Hit> hitAt(QPointF point) const;
    void showPointedAt();

    const RunPlayer& m_player;
    const Settings& m_settings;
    LiveTree m_tree;
    TreeCamera m_camera;
    StepCount m_step = 0;
    bool m_follows = true;
    bool m_wasZoomed = false;
    /// Set when the user expands all branches. The whole tree then stays in view, however small it becomes.
    bool m_staysWhole = false;

    // These two members each identify a node by the step at which the search entered it. Zero means no node.
    StepCount m_focusedArrival = 0;
    StepCount m_justOpened = 0;

    std::optional<Square> m_highlighted;
    std::vector<Square> m_pointedAt;
    std::optional<QPointF> m_mouse;
    std::optional<QPointF> m_pressPoint;
    bool m_isPanning = false;
};

} // namespace kt
