#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

/// Writes a file so that it appears whole or not at all. A device or a pipe cannot be replaced, so it is written
/// directly. `write` returns false if it could not finish. Throws Failure, naming the file and the cause, or Cancelled.
void writeAtomically(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});
void writeBytes(const QString& path, const QByteArray& bytes, const Monitor& monitor = {});

/// Says whether the path is a device, a pipe, or a name such as /dev/stdout.
bool isStream(const QString& path);
/// Throws Failure if the file clearly cannot be written. Call it before long work, so that the user is told early.
void checkWritable(const QString& path);
[[noreturn]] void refuseToWrite(const QString& path, const QString& cause);

} // namespace kt
