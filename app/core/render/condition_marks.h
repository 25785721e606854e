#pragma once

#include "app/core/render/canvas.h"

namespace kt {

/// Draws the clues, the end square and the squares of a counting proof. No mark relies on colour alone.
class ConditionMarks {
public:
    ConditionMarks(Canvas& canvas, QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme,
                   const Camera& camera, const Detail& detail);

    /// Draws the marks under the path: a tile on each square with a clue, and the proof's squares that lie in `area`.
    void drawBelow(const QRectF& area);
    /// Draws the marks over the path: the numbers of the clues that it has not reached, and the end square's flag.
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
