#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/camera.h"
#include "app/core/render/theme.h"

#include <QFont>

namespace kt {

/// The level of detail for squares of a given size. As squares shrink, the numbers go first, then the discs, and then
/// the path, which is replaced by colouring each square by its move number. Lengths are in pixels; 0 means not drawn.
struct Detail {
    Detail(const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

    bool coloursSquares = false;
    /// Whether a square is large enough for a small sign, such as a cross or a ring.
    bool hasSymbols = false;
    double pathWidth = 0;
    int fontSize = 0;
    double discRadius = 0;
    /// The disc behind a long move number is stretched by this many pixels to the left and to the right.
    double discStretch = 0;
};

QFont numberFont(int pixelSize);

/// Returns the position of `count`, from 0 to 1, on a logarithmic scale that ends at `maximum` (at least 10).
double logScalePosition(StepCount count, StepCount maximum);

} // namespace kt
