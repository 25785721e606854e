#pragma once

#include "app/core/render/camera.h"
#include "app/core/settings/settings.h"

#include <QGraphicsView>
#include <QVariantAnimation>

namespace kt {

/// A QGraphicsView that zooms from the whole board down to single squares, and keeps the coordinate labels in view.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr int maxSideWithoutZoom = 20;

    ZoomView(const Settings& settings, QWidget* parent);

    /// Returns the mapping from squares to the viewport, in device-independent pixels.
    Camera camera() const;
    bool isFitted() const { return !m_side; }
    /// Says whether zoom controls are useful: the board is too large to read as a whole, or is already zoomed in.
    bool needsZoom() const { return !isFitted() || std::max(m_size.rows, m_size.columns) > maxSideWithoutZoom; }
    void fit();
    /// Zooms around the viewport point `anchor`, or around the middle of the view if there is no anchor.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// Centres the view on `place` (in board coordinates) with squares of size `side`, without animation.
    void centreAndZoom(QPointF place, double side);
    void centreOnPlace(QPointF place) { centreAndZoom(place, camera().side()); }
    /// Zooms in far enough to read the square's number.
    void closeUp(Square square);

signals:
    /// Emitted when the view has been zoomed, panned or resized, so another square may be under the mouse.
    void cameraChanged();

protected:
    const Settings& settings() const { return m_settings; }
    BoardSize boardSize() const { return m_size; }
    void setBoardSize(BoardSize size);
    void panBy(QPointF points);
    void keepInView(Square square);
    /// Returns the part of the viewport that shows the board, without the padding and the coordinate labels.
    QRectF boardArea() const;
    void updateTransform();

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// A point of the viewport, and the place on the board that stays under that point while zooming.
    struct Anchor {
        QPointF point;
        QPointF place;
    };

    double fittedSide() const;
    void zoomTo(double side);

    const Settings& m_settings;
    BoardSize m_size;
    /// The side of a square in device-independent pixels. It is empty while the whole board is fitted to the view.
    std::optional<double> m_side;
    QPointF m_centre;
    std::optional<Anchor> m_anchor;
    QVariantAnimation m_zoom;
};

} // namespace kt
