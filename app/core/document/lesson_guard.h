#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

// A lesson is hours of work, and its file looks like a saved board's, so only a lesson that is saved may replace it.
// These functions read the file, so they are not for the GUI thread.

/// Throws Failure if the file cannot be written, or holds a lesson.
void checkReplaceable(const QString& path);
/// Makes that check, and then writes atomically.
void writeUnlessLesson(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});

} // namespace kt
