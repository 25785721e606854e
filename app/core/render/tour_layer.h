#pragma once

#include "app/core/render/canvas.h"
#include "app/core/render/detail.h"

namespace kt {

/// Everything that may be on every square of `area`: heat, symbols, the path, discs and numbers.
class TourLayer {
public:
    TourLayer(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
              const Detail& detail, const QRectF& area);

    // In this order, with other marks between them.
    /// Heat and symbols.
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
    /// Wider by a knight's move, since a line may only pass through the area.
    SquareRange m_reach;
    /// The numbers in m_reach, inside a border of zeros two squares thick.
    std::vector<MoveNumber> m_numbers;
    int m_stride = 0;
};

} // namespace kt
