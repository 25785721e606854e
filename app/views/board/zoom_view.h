#pragma once

#include "app/core/render/camera.h"
#include "app/core/settings/settings.h"

#include <QGraphicsView>
#include <QVariantAnimation>

namespace kt {

/// A QGraphicsView of a board that zooms from the whole of it to single squares, and keeps its coordinates in sight.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr int maxSideWithoutZoom = 20;

    ZoomView(const Settings& settings, QWidget* parent);

    /// In the viewport's points.
    Camera camera() const;
    bool isFitted() const { return !m_side; }
    /// Whether the board is too large to read when it is fitted, or has been zoomed already.
    bool needsZoom() const { return !isFitted() || std::max(m_size.rows, m_size.columns) > maxSideWithoutZoom; }
    void fit();
    /// Around `anchor`, or else the middle of the view.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// At once; `place` is in squares.
    void look(QPointF place, double side);
    void centreOnPlace(QPointF place) { look(place, camera().side()); }
    /// Zooms in far enough to read the square's number.
    void closeUp(Square square);

signals:
    /// Another square may now be under the pointer.
    void cameraChanged();

protected:
    const Settings& settings() const { return m_settings; }
    BoardSize boardSize() const { return m_size; }
    void setBoardSize(BoardSize size);
    void panBy(QPointF points);
    void keepInView(Square square);
    /// The part of the viewport in which the board can be seen.
    QRectF boardArea() const;
    void place();

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// A point of the view, and the place on the board that zooming keeps under it.
    struct Anchor {
        QPointF point;
        QPointF place;
    };

    double fittedSide() const;
    void zoomTo(double side);

    const Settings& m_settings;
    BoardSize m_size;
    /// Points per square; nothing while the board is fitted to the view.
    std::optional<double> m_side;
    QPointF m_centre;
    std::optional<Anchor> m_anchor;
    QVariantAnimation m_zoom;
};

} // namespace kt
