#pragma once

#include "app/core/render/camera.h"
#include "app/core/render/theme.h"

#include <QFont>
#include <QMarginsF>

class QPainter;

namespace kt {

int rowLabel(int row, BoardSize board);
QString columnLabel(int column, BoardSize board);

/// The room that the labels need to the left of the board and below it.
QMarginsF coordinateMargins(BoardSize board, const QFont& font);

/// Labels the ranks and files that lie in `area`, beside the board's edges, or beside the area's where the board
/// reaches past it. If there is no room for every label, it takes every second, fifth, tenth and so on.
void drawCoordinates(QPainter& painter, BoardSize board, const Camera& camera, const QRectF& area, const QFont& font,
                     const Theme& theme);

} // namespace kt
