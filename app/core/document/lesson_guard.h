#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

// These functions stop a saved board or an export from overwriting a lesson, which is hours of work and whose file is
// easily mistaken for a board's. They read the existing file, so do not call them on the GUI thread.

/// Throws Failure if the file cannot be written, or holds a lesson.
void checkReplaceable(const QString& path);
/// Calls checkReplaceable(), and then writes the file atomically.
void writeUnlessLesson(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});

} // namespace kt
