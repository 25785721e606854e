#pragma once

#include <QRectF>

#include <algorithm>

namespace kt {

/// Converts between the coordinates of a TreeLayout and those of a view.
struct TreeCamera {
    /// The position of the layout's origin in the view.
    QPointF origin;
    double scale = 1;

    QPointF placeAt(QPointF point) const { return (point - origin) / scale; }
    QRectF map(const QRectF& rect) const { return {origin + rect.topLeft() * scale, rect.size() * scale}; }

    void zoomAround(QPointF point, double newScale)
    {
        origin = point - placeAt(point) * newScale;
        scale = newScale;
    }

    /// Pans as little as possible to bring `part` into view. If `part` is too large, its top right corner is shown.
    void reveal(const QRectF& part, const QRectF& view)
    {
        origin +=
            QPointF(std::max(0.0, view.left() - map(part).left()), std::min(0.0, view.bottom() - map(part).bottom()));
        origin += QPointF(std::min(0.0, view.right() - map(part).right()), std::max(0.0, view.top() - map(part).top()));
    }

    /// Pans so that no side of the view is empty while part of the tree is hidden on the opposite side. A tree that is
    /// shorter than the view is centred vertically.
    void keepWithin(const QRectF& bounds, const QRectF& view)
    {
        origin += QPointF(std::max(0.0, view.right() - map(bounds).right()),
                          std::max(0.0, view.bottom() - map(bounds).bottom()));
        origin +=
            QPointF(std::min(0.0, view.left() - map(bounds).left()), std::min(0.0, view.top() - map(bounds).top()));
        origin.ry() += std::max(0.0, view.height() - map(bounds).height()) / 2;
    }

    static double scaleToFit(const QRectF& part, const QRectF& view)
    {
        return std::min(view.width() / part.width(), view.height() / part.height());
    }
};

} // namespace kt
