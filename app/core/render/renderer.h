#pragma once

#include "app/core/render/detail.h"

class QImage;
class QPainter;

namespace kt {

// These functions draw the board for the window and every export. The caller adds the knight and the coordinates.

/// Draws the board over the whole image, whose format must be Format_RGB32 or Format_ARGB32_Premultiplied. The time
/// taken depends on the number of pixels.
void rasteriseBoard(QImage& image, const BoardSnapshot& snapshot, const Look& look, const Camera& camera,
                    QRgb background);

/// Draws the whole board as shapes, for vector output. The time taken depends on the number of squares.
void drawBoard(QPainter& painter, const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

} // namespace kt
