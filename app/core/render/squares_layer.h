#pragma once

#include "app/core/render/canvas.h"
#include "app/core/render/detail.h"

namespace kt {

/// Fills the whole image: `background` around the board, and each square in its colour. It looks at one square per
/// pixel at most, so its cost depends on the image and not on the board.
void rasteriseSquares(QImage& image, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                      const Detail& detail, QRgb background);

/// The same squares as rectangles, for vector output.
void drawSquares(Canvas& canvas, const BoardSnapshot& snapshot, const Theme& theme, const Camera& camera,
                 const Detail& detail);

QRgb plainColourOf(Square square, const Theme& theme);
/// For a board whose colours are being counted.
QRgb strongColourOf(Square square, const Theme& theme);

} // namespace kt
