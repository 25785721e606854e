#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/camera.h"

class QColor;
class QPainter;

namespace kt {

/// The path as one even line, closed if the tour is, and nothing else.
void drawPlainLine(QPainter& painter, const BoardSnapshot& snapshot, const Camera& camera, const QColor& colour);

} // namespace kt
