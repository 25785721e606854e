#pragma once

#include "app/core/render/camera.h"
#include "app/core/render/theme.h"

#include <QFont>
#include <QMarginsF>

class QPainter;

namespace kt {

/// Returns the number shown beside a row, in the user's notation.
int rowLabel(int row, BoardSize board);
QString columnLabel(int column, BoardSize board);

/// Returns the margins that the labels need to the left of the board and below it.
QMarginsF coordinateMargins(BoardSize board, const QFont& font);

/// Labels the rows and columns that lie in `area`. The labels go beside the board, or beside `area` where the board
/// extends past it. If not all labels fit, only every second, fifth, tenth (and so on) is drawn.
void drawCoordinates(QPainter& painter, BoardSize board, const Camera& camera, const QRectF& area, const QFont& font,
                     const Theme& theme);

} // namespace kt
