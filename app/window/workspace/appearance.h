#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/settings/settings.h"

namespace kt {

/// Returns the system's colour scheme, light or dark. Before Qt 6.5 the scheme is guessed from the application's
/// palette, so call this before followAppearance(), which replaces that palette.
ColourScheme systemScheme();

/// Applies the theme, the language and the way of naming squares from the settings to the whole application, and
/// applies them again whenever they change.
void followAppearance(Settings& settings, const TourDocument& document);

} // namespace kt
