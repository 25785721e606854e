#pragma once

#include "app/core/render/detail.h"

class QPainter;

namespace kt {

/// Draws the sign of a tested move: a disc with a tick if the move is allowed, or with a bar if it is not.
void drawProbeSign(QPainter& painter, QPointF centre, double radius, bool isAllowed, QRgb colour);
/// Draws the sign of an unvisited square: a dashed circle.
void drawUnvisitedSign(QPainter& painter, QPointF centre, double radius, QRgb colour);
/// Draws the sign for the first step at which two compared searches differ: a disc with a Y-shaped fork.
void drawForkSign(QPainter& painter, QPointF centre, double radius, QRgb colour);

/// Draws the marks that a board usually has only a few of. It uses QPainter both on screen and in exports.
class Marks {
public:
    Marks(QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
          const Detail& detail);

    /// Draws the lines that go under the move numbers: the move that closes a tour, moves that were taken back, an
    /// illegal jump, and the move being made.
    void drawLines();
    /// Draws the signs that go over the move numbers, such as the path's ends, dead ends, warnings and possible moves.
    void drawSigns(const QRectF& area);

private:
    double strokeWidth() const;
    void drawDashed(Square from, Square to, const QColor& colour);
    void drawEnds();
    void drawCross(Square square, const QColor& colour);
    void drawDeadEnd(Square square);
    QFont legibleFont(double pixelSize) const;
    /// Says whether a square is large enough for a second number in its corner.
    bool hasRoomInCorners() const;
    void drawWarningFrame(Square square);
    void drawBadge(const Badge& badge);
    void drawProbe(const Probe& probe, bool isLatest);
    void drawSpotlight();
    void drawDivergence(Square square);
    void drawUnvisited(const QRectF& area);
    void drawHeatCounts(const QRectF& area);
    void drawColourCounts(Square start);
    void drawStartCounts(const QRectF& area);
    const Fault* visibleFault() const;

    QPainter& m_painter;
    const BoardSnapshot& m_snapshot;
    const Theme& m_theme;
    const Camera& m_camera;
    const Detail& m_detail;
};

} // namespace kt
