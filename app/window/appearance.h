#pragma once

#include "app/core/settings/settings.h"

namespace kt {

/// From the palette that the platform gave, so it must be asked before followAppearance() replaces that.
Shade systemShade();

/// Gives the whole application the theme, the language and the names of squares of the settings, now and as they
/// change.
void followAppearance(const Settings& settings);

} // namespace kt
