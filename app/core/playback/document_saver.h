#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/playback/run_player.h"

namespace kt {

/// A write for a WriteQueue, of the document as it is at this moment, whatever happens to it before the write is done.
std::function<void(const Monitor&)> writerOf(const TourDocument& document, const RunPlayer& player,
                                             const QString& path);

} // namespace kt
