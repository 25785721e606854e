#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

// These functions stop a save or an export from overwriting a lesson (a teacher's file of prepared searches), which is
// hours of work and looks like a saved board. They read the existing file, so do not call them on the GUI thread.

/// Throws Failure if the file cannot be written, or holds a teacher's lesson, which must not be overwritten.
void checkReplaceable(const QString& path);
/// Writes the file atomically. Throws Failure if it cannot be written, or already holds a teacher's lesson.
void writeUnlessLesson(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});

} // namespace kt
