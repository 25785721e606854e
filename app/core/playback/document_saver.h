#pragma once

#include "app/core/document/tour_document.h"
#include "app/core/io/write_queue.h"
#include "app/core/playback/run_player.h"

namespace kt {

/// Pauses the run, and writes the document as it is at this moment, whatever happens to it while the file is written.
/// `saved` is called if that succeeds.
void saveDocument(
    TourDocument& document, RunPlayer& player, WriteQueue& writes, const QString& path,
    const std::function<void()>& saved = [] {});

} // namespace kt
