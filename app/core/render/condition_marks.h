#pragma once

#include "app/core/render/canvas.h"

namespace kt {

/// Draws the clues (fixed move numbers), the required end square, and the squares that have too few neighbours for any
/// tour. No mark relies on colour alone.
class ConditionMarks {
public:
    ConditionMarks(Canvas& canvas, QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme,
                   const Camera& camera, const Detail& detail);

    /// Draws the marks under the path: tiles on squares with a fixed move number, and squares with too few neighbours.
    void drawBelow(const QRectF& area);
    /// Draws the marks over the path: the fixed move numbers that it has not reached, and a flag on the required end.
    void drawAbove();

private:
    void drawShortage(const Impossible& proof, const SquareRange& visible);
    void drawFlag(Square square);

    Canvas& m_canvas;
    QPainter& m_painter;
    const BoardSnapshot& m_snapshot;
    const Theme& m_theme;
    const Camera& m_camera;
    const Detail& m_detail;
};

} // namespace kt
