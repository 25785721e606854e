#pragma once

#include "app/document/document.h"

#include <QByteArray>
#include <QString>

namespace kt {

// These throw Failure with a message that starts with `name`.

/// Opens a saved file, or finds the tours in any other text. The latter keep the ending and strategy of `settings`.
/// `size` settles the board of a list of moves, and `blocked` squares are added to every reading.
Document openText(const QByteArray& bytes, const QString& name, const Request& settings,
                  std::optional<BoardSize> size = {}, std::span<const Square> blocked = {});

Board openBoard(const QByteArray& bytes, const QString& name);

} // namespace kt
