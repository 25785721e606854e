#pragma once

#include <QIcon>

namespace kt {

enum class Glyph : std::uint8_t { Restart, StepBack, Play, Pause, StepForward, SkipToEnd, ZoomIn, ZoomOut, Fit };

/// Drawn as vectors in the palette's colours, so it is sharp at any scale and right in either theme.
QIcon iconOf(Glyph glyph);
QIcon applicationIcon();

} // namespace kt
