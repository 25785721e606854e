#pragma once

#include "app/core/render/theme.h"

namespace kt {

/// From the palette that the platform gave, so it must be asked before applyTheme() replaces that.
Shade systemShade();

/// Dresses every widget to go with the board.
void applyTheme(const Theme& theme);

} // namespace kt
