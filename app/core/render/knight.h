#pragma once

#include "app/core/render/detail.h"

class QPainter;

namespace kt {

/// The piece alone, as outlines that need no font.
void drawKnightPiece(QPainter& painter, const QRectF& box, QRgb body, QRgb outline);

/// The snapshot's knight. It stands where a disc would be, so it carries that number on a disc of its own.
void drawKnight(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

} // namespace kt
