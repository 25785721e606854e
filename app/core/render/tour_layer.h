#pragma once

#include "app/core/render/canvas.h"
#include "app/core/render/detail.h"

namespace kt {

/// Draws the things that every square in `area` may have: the heat map, symbols, the path, discs and numbers.
class TourLayer {
public:
    TourLayer(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
              const Detail& detail, const QRectF& area);

    // Call these three functions in this order. Other marks may be drawn between the calls.
    /// Draws the heat map of backtracks, and the symbols on blocked squares and on squares where no tour can start.
    void drawSquares();
    void drawPath();
    void drawDiscs();

private:
    void readNumbers();
    MoveNumber numberAt(Square square) const;
    void drawHeat();
    void drawSymbols();
    void drawInvalidEntries();

    Canvas& m_canvas;
    const BoardSnapshot& m_snapshot;
    const Theme& m_theme;
    const Camera& m_camera;
    const Detail& m_detail;
    SquareRange m_visible;
    /// The visible range, widened by a knight's move, because a line may cross the area with both ends outside it.
    SquareRange m_reach;
    /// The move numbers of the squares in and near the visible area, row by row. A border of zeros, two squares wide,
    /// lets the code look a knight's move away without a bounds check.
    std::vector<MoveNumber> m_numbers;
    int m_stride = 0;
};

} // namespace kt
