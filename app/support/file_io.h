#pragma once

#include "solver/formats/tour_writer.h"

#include <QByteArray>
#include <QString>

class QIODevice;

namespace kt {

// All of these throw Failure with a message that names the file and the cause.

/// Refuses a file of more than mostBytesToRead without reading it all.
QByteArray readFile(const QString& path);
QByteArray readStandardInput();

/// For saying so before long work, not after.
void checkWritable(const QString& path);

/// The file appears whole or not at all, and an existing one stays as it was unless `write` returns true.
/// Throws Cancelled if the monitor stopped it.
void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write, const Monitor& monitor = {});

Sink sinkFor(QIODevice& device);

} // namespace kt
