#pragma once

#include "app/core/render/board_snapshot.h"
#include "app/core/render/camera.h"

class QColor;
class QPainter;

namespace kt {

/// Draws only the path, as a line of one colour and width. The line is closed if the tour is closed.
void drawPlainLine(QPainter& painter, const BoardSnapshot& snapshot, const Camera& camera, const QColor& colour);

} // namespace kt
