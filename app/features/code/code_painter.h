#pragma once

#include "app/features/code/line_steps.h"

#include <QPalette>

#include <span>

class QPainter;

namespace kt {

QColor markedLineColour(const QPalette& palette);

/// The lines of the function that has this role. For LineRole::None, those of the first function that is stepped.
std::span<const CodeLine> functionWith(const Listing& listing, LineRole role);

/// For a picture: the function that is running, with its line marked, and under it the variables and what came of the
/// line. The text is as large as fits, from `minPixelSize` up to the size of the painter's font. At the smallest size
/// long lines are wrapped, and only the lines around the running one are shown.
void drawCode(QPainter& painter, const QRectF& area, const Listing& listing, const LineStep& line,
              const QPalette& palette, int minPixelSize);

} // namespace kt
