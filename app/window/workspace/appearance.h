#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/settings/settings.h"

namespace kt {

/// Returns whether the system uses a light or a dark colour scheme. Before Qt 6.5 only the platform's palette shows
/// this, so call it before followAppearance() replaces the palette.
ColourScheme systemScheme();

/// Applies the theme, the language and the square notation from the settings to the whole application, and applies them
/// again whenever they change.
void followAppearance(Settings& settings, const TourDocument& document);

} // namespace kt
