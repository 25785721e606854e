#pragma once

#include <QString>

namespace kt {

struct DecodedText {
    /// An invalid byte has become U+FFFD.
    QString text;
    bool hasInvalidBytes;
};

/// Decodes UTF-8, or the encoding that a byte order mark names.
DecodedText decodeText(QByteArrayView bytes);

} // namespace kt
