#pragma once

#include "app/document/document.h"
#include "solver/formats/tour_writer.h"

#include <QByteArray>

namespace kt {

/// The JSON that `solve` prints and the window saves: docs/file-format.md.
inline constexpr int savedFileVersion = 1;

bool writeSolutionJson(const Request& request, const Solution& solution, const Sink& sink, const Monitor& monitor = {});

/// `state` is how the run stands. Its tour may be an unfinished path, if its outcome is not Outcome::Tour.
bool writeDocumentJson(const Document& document, const Solution& state, const Sink& sink, const Monitor& monitor = {});

/// Whether this text claims to be such a file. Other JSON, like a bare grid, is for the tour reader.
bool isSavedFile(const QByteArray& bytes);

/// Throws Failure, naming the field that is wrong.
Document readSavedFile(const QByteArray& bytes);

} // namespace kt
