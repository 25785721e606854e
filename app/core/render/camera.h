#pragma once

#include "solver/board/square.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace kt {

/// Rows and columns from `first` up to, and not including, `end`.
struct SquareRange {
    Square first;
    Square end;

    BoardSize size() const { return {std::max(0, end.row - first.row), std::max(0, end.column - first.column)}; }
    bool contains(Square square) const
    {
        return size().contains({square.row - first.row, square.column - first.column});
    }

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (int row = first.row; row < end.row; ++row) {
            for (int column = first.column; column < end.column; ++column)
                visit(Square{row, column});
        }
    }
};

/// Where the board lies on the surface being painted, in that surface's pixels.
struct Camera {
    /// Below this many points per square, the path is replaced by colouring each square by its move number.
    static constexpr double minSquareForPath = 7;

    QPointF origin;
    QSizeF square;
    /// Pixels per point, for deciding what is legible.
    double pixelRatio = 1;
    /// Text is made at least this high, in pixels, or else left out.
    int minTextSize = 0;

    /// Squares are `side` points wide and high, except that a long thin board is thickened so that it can be seen.
    static QSizeF squareFor(BoardSize board, double side)
    {
        constexpr double thinnestBoard = 48;
        const auto along = [&](int count) { return std::max(side, std::min(minSquareForPath, thinnestBoard / count)); };
        return {along(board.columns), along(board.rows)};
    }

    double side() const { return std::min(square.width(), square.height()); }
    double sideInPoints() const { return side() / pixelRatio; }

    /// `place` is in squares: x along the columns, y down the rows.
    QPointF map(QPointF place) const
    {
        return origin + QPointF(place.x() * square.width(), place.y() * square.height());
    }
    QPointF placeAt(QPointF point) const
    {
        return {(point.x() - origin.x()) / square.width(), (point.y() - origin.y()) / square.height()};
    }
    QPointF centreOf(Square at) const { return map(middleOf(at)); }
    QRectF rectOf(Square at) const { return {map(QPointF(at.column, at.row)), square}; }
    QRectF rectOf(BoardSize board) const { return {origin, map(QPointF(board.columns, board.rows))}; }
    /// Around the square's centre, and at least `points` across, so that a mark can be seen on a board of any size.
    QRectF markOf(QPointF place, double points) const
    {
        const double width = std::max(side(), points * pixelRatio);
        return {map(place) - QPointF(width, width) / 2, QSizeF(width, width)};
    }

    Square squareAt(QPointF point) const
    {
        const auto index = [](double place) { return static_cast<int>(std::floor(std::clamp(place, -1e6, 1e6))); };
        return {index(placeAt(point).y()), index(placeAt(point).x())};
    }

    /// The board's squares that lie in `area` or within `margin` squares of it.
    SquareRange within(const QRectF& area, BoardSize board, int margin = 0) const
    {
        const Square first = squareAt(area.topLeft());
        const Square last = squareAt(area.bottomRight());
        return {{std::max(0, first.row - margin), std::max(0, first.column - margin)},
                {std::min(board.rows, last.row + margin + 1), std::min(board.columns, last.column + margin + 1)}};
    }

    static QPointF middleOf(Square at) { return {at.column + 0.5, at.row + 0.5}; }
};

} // namespace kt
