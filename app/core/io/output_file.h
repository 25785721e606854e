#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

/// Writes a file so that it appears whole or not at all. A stream cannot be replaced, so it is written as it is.
/// `write` returns false if it could not finish. Throws Failure, naming the file and the cause, or Cancelled.
void writeAtomically(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});
void writeBytes(const QString& path, const QByteArray& bytes, const Monitor& monitor = {});

/// Whether it is a device, a pipe, or a name such as /dev/stdout.
bool isStream(const QString& path);
/// Reports a problem before long work, and not after it.
void checkWritable(const QString& path);
[[noreturn]] void refuseToWrite(const QString& path, const QString& cause);

} // namespace kt
