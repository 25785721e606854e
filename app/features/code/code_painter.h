#pragma once

#include "app/features/code/line_steps.h"

#include <QPalette>

#include <span>

class QPainter;

namespace kt {

/// Returns the background colour of the current line of code, for both the code view and pictures of the code.
QColor markedLineColour(const QPalette& palette);

/// Returns the lines of the function that contains a line with this role. A role says what a line does in the search.
/// For LineRole::None, returns the first function in which any line has a role, which is the search itself.
std::span<const CodeLine> functionWith(const Listing& listing, LineRole role);

/// Draws the listing's running function into a picture, and marks the current line. The variables and a sentence about
/// that line go below. The text is as large as fits, from `minPixelSize` up to the size of the painter's font. At the
/// smallest size, long lines are wrapped and only the lines around the current one are shown.
void drawCode(QPainter& painter, const QRectF& area, const Listing& listing, const LineStep& line,
              const QPalette& palette, int minPixelSize);

} // namespace kt
