#pragma once

#include <QIcon>

namespace kt {

/// The symbols on the playback and zoom buttons.
enum class Glyph : std::uint8_t { Restart, StepBack, Play, Pause, StepForward, SkipToEnd, ZoomIn, ZoomOut, Fit };

/// Returns an icon that is drawn as vectors in the palette's colours, so it suits any scale and either theme.
QIcon iconOf(Glyph glyph);
QIcon applicationIcon();

} // namespace kt
