#pragma once

#include "app/core/render/canvas.h"
#include "app/core/render/detail.h"

namespace kt {

/// Fills the whole image with the colours of the squares, and with `background` around the board. It reads at most one
/// square per pixel, so its cost depends on the size of the image and not of the board.
void rasteriseSquares(QImage& image, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                      const Detail& detail, QRgb background);

/// Draws the board's squares as rectangles, for vector output.
void drawSquares(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                 const Detail& detail);

QRgb plainColourOf(Square square, const Theme& theme);
/// Returns the square's high-contrast colour, which is used while the light and dark squares are counted.
QRgb strongColourOf(Square square, const Theme& theme);

} // namespace kt
