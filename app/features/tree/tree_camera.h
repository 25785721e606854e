#pragma once

#include <QRectF>

#include <algorithm>

namespace kt {

/// Where a tree's layout lies in a view.
struct TreeCamera {
    /// The point of the view at which the layout's origin is.
    QPointF origin;
    double scale = 1;

    QPointF placeAt(QPointF point) const { return (point - origin) / scale; }
    QRectF map(const QRectF& rect) const { return {origin + rect.topLeft() * scale, rect.size() * scale}; }

    void zoomAround(QPointF point, double newScale)
    {
        origin = point - placeAt(point) * newScale;
        scale = newScale;
    }

    /// Pans as little as it can. If the part is too large for the view, its right and top edges win.
    void reveal(const QRectF& part, const QRectF& view)
    {
        origin +=
            QPointF(std::max(0.0, view.left() - map(part).left()), std::min(0.0, view.bottom() - map(part).bottom()));
        origin += QPointF(std::min(0.0, view.right() - map(part).right()), std::max(0.0, view.top() - map(part).top()));
    }

    /// Leaves no room empty on one side while there is more to see on the other. A tree that is less high than the view
    /// is centred.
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
