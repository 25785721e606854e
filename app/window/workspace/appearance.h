#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/settings/settings.h"

namespace kt {

/// An older Qt tells it only by the palette that the platform gave, so ask before followAppearance() replaces that.
ColourScheme systemScheme();

/// Gives the whole application the theme, the language and the names of squares of the settings, now and as they
/// change.
void followAppearance(Settings& settings, const TourDocument& document);

} // namespace kt
