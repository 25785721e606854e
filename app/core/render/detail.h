#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/camera.h"
#include "app/core/render/theme.h"

#include <QFont>

namespace kt {

/// What squares of a given size have room for. As they shrink, numbers go first, then discs, then the path, which gives
/// way to colouring each square by its move number. Lengths are in pixels, and zero means not drawn.
struct Detail {
    Detail(const BoardSnapshot& snapshot, const Look& look, const Camera& camera);

    bool coloursSquares = false;
    /// Whether a square has room for a symbol.
    bool hasSymbols = false;
    double pathWidth = 0;
    int fontSize = 0;
    double discRadius = 0;
    /// A long number's disc is drawn out sideways by this much each way.
    double discStretch = 0;
};

QFont numberFont(int pixelSize);

/// Where a count lies on a logarithmic scale that ends at `maximum`, from 0 to 1.
double heatOf(StepCount count, StepCount maximum);

} // namespace kt
