#pragma once

#include "app/core/render/detail.h"

class QPainter;

namespace kt {

/// Draws a chess knight in `box`. The piece is made of curves, so it needs no font.
void drawKnightPiece(QPainter& painter, const QRectF& box, QRgb body, QRgb outline);

/// Draws the knight on the last square of the path. It fills the middle, so the move number goes on a disc beside it.
void drawKnight(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

} // namespace kt
