#pragma once

#include "app/core/render/detail.h"

class QPainter;

namespace kt {

/// A disc with a tick, or with a bar.
void drawProbeSign(QPainter& painter, QPointF centre, double radius, bool isAllowed, QRgb colour);
/// A dashed circle.
void drawUnvisitedSign(QPainter& painter, QPointF centre, double radius, QRgb colour);
/// A disc with a fork in the road.
void drawForkSign(QPainter& painter, QPointF centre, double radius, QRgb colour);

/// The few things that a board has only a handful of, drawn by QPainter for screen and export alike.
class Marks {
public:
    Marks(QPainter& painter, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
          const Detail& detail);

    /// Under the discs: the closing move, abandoned moves, an illegal jump, and the move being made.
    void drawLines();
    /// Over them: the two ends, dead ends, problem squares, candidates and the heat map's counts.
    void drawSigns(const QRectF& area);

private:
    double strokeWidth() const;
    void drawDashed(Square from, Square to, const QColor& colour);
    void drawEnds();
    void drawCross(Square square, const QColor& colour);
    void drawDeadEnd(Square square);
    QFont legibleFont(double pixelSize) const;
    /// Whether a square can hold a second figure beside its first.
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
