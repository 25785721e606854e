#pragma once

#include "solver/board/square.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace kt {

/// A rectangle of squares: the rows and columns from `first` up to, but not including, `end`.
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

/// Converts between positions on the board and the pixels of the surface being painted.
struct Camera {
    /// Below this many points per square, the path is replaced by colouring each square by its move number.
    static constexpr double minSquareForPath = 7;

    QPointF origin;
    QSizeF square;
    /// The number of pixels per point. Sizes in points decide what is large enough to read.
    double pixelRatio = 1;
    /// The smallest font size in pixels. Text is enlarged to this size, or left out if it would then not fit.
    int minTextSize = 0;

    /// Returns a square size of `side` by `side` points, stretched if the board would otherwise be too thin to see.
    static QSizeF squareFor(BoardSize board, double side)
    {
        constexpr double thinnestBoard = 48;
        const auto along = [&](int count) { return std::max(side, std::min(minSquareForPath, thinnestBoard / count)); };
        return {along(board.columns), along(board.rows)};
    }

    double side() const { return std::min(square.width(), square.height()); }
    double sideInPoints() const { return side() / pixelRatio; }

    /// Converts a position in squares (x along the columns, y down the rows) to pixels. placeAt() is the inverse.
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
    /// Returns the box for a mark centred on `place`. It is at least `points` wide, so the mark shows on tiny squares.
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

    /// Returns the board's squares that lie in `area` or within `margin` squares of it.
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
