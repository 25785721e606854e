#pragma once

#include <QString>

namespace kt {

/// Decodes UTF-8, or the encoding that a byte order mark names. An invalid byte becomes U+FFFD.
QString decodeText(QByteArrayView bytes);

} // namespace kt
