#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/playback/run_player.h"

namespace kt {

/// How long the window lets Auto work on a board with blocked squares, or on finishing a path.
inline constexpr Limits windowLimits{.time = Seconds(20)};

/// From now on the player plays whatever the document holds, and tells it the position. The player must outlive the
/// document's last command. Whatever reads both should learn of a new run from the player, which may still hold the old
/// one when the document announces it.
void playDocument(TourDocument& document, RunPlayer& player);

} // namespace kt
