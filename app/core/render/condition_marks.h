#pragma once

#include "app/core/render/canvas.h"

namespace kt {

/// The clues, the end square, and the two sets of squares of a counting proof. None of them depends on colour alone.
class ConditionMarks {
public:
    ConditionMarks(Canvas& canvas, QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme,
                   const Camera& camera, const Detail& detail);

    /// Under the path: a tile on each square that has a clue, and the proof's squares that lie in `area`.
    void drawBelow(const QRectF& area);
    /// Over it: the numbers that the path has yet to reach, and the end's flag.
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
