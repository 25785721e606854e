#pragma once

#include "app/features/code/line_steps.h"

#include <QPalette>

#include <span>

class QPainter;

namespace kt {

/// Returns the background colour of the current line of code, for both the code view and pictures of the code.
QColor markedLineColour(const QPalette& palette);

/// Returns the lines of the listing's function that has a line with this role. For LineRole::None, returns the first
/// function in which any line has a role, which is the search itself.
std::span<const CodeLine> functionWith(const Listing& listing, LineRole role);

/// Draws the running function for a picture, with its current line marked. The variables and the line's note go below
/// it. The text is as large as fits, from `minPixelSize` up to the size of the painter's font. At the smallest size,
/// long lines are wrapped and only the lines around the current one are shown.
void drawCode(QPainter& painter, const QRectF& area, const Listing& listing, const LineStep& line,
              const QPalette& palette, int minPixelSize);

} // namespace kt
