#pragma once

#include "app/core/settings/settings.h"
#include "app/features/tree/live_tree.h"
#include "app/features/tree/tree_camera.h"

#include <QWidget>

namespace kt {

/// Shows a LiveTree, and turns the mouse and the keyboard into its nodes. It follows the knight, with the mistake in
/// view if there is room, until the user looks elsewhere.
class TreeView final : public QWidget {
    Q_OBJECT

public:
    TreeView(RunPlayer& player, const SearchForecast& forecast, const Quiz& quiz, const Settings& settings);

    LiveTree& tree() { return m_tree; }
    const TreeCamera& camera() const { return m_camera; }
    /// Buttons that zoom, and one for `exportTree`, for the panel's title bar.
    QWidget* makeButtons(QAction* exportTree);
    /// Rings every node of the square that is pointed at on the board.
    void highlight(std::optional<Square> square);

signals:
    /// The squares that lead to the node under the pointer or the keyboard's ring. Empty if there is none.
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
    /// Whether the whole tree could be shown in text that is easy to read, and now is.
    bool fillPanel();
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
    /// After Open All the whole tree is shown, however small that makes it.
    bool m_staysWhole = false;

    // Nodes are remembered by their arrivals, and zero is none.
    StepCount m_ringed = 0;
    StepCount m_justOpened = 0;

    std::optional<Square> m_highlighted;
    std::vector<Square> m_pointedAt;
    std::optional<QPointF> m_mouse;
    std::optional<QPointF> m_pressPoint;
    bool m_isPanning = false;
};

} // namespace kt
