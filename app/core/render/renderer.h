#pragma once

#include "app/core/render/detail.h"

class QImage;
class QPainter;

namespace kt {

// The one way that a board is drawn, for the window and every export. The knight and the coordinates go on top.

/// Fills the image, which must be Format_RGB32 or Format_ARGB32_Premultiplied. The cost depends on its pixels.
void renderBoard(QImage& image, const BoardSnapshot& snapshot, const Look& look, const Camera& camera, QRgb background);

/// The whole board as shapes, for vector output. The cost depends on its squares.
void drawBoard(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

} // namespace kt
