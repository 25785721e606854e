#pragma once

#include <QString>

namespace kt {

/// The result of decoding the bytes of a file as text.
struct DecodedText {
    /// The text, in which each invalid byte is replaced by U+FFFD.
    QString text;
    bool hasInvalidBytes;
};

/// Decodes UTF-8, or the encoding that a byte order mark names.
DecodedText decodeText(QByteArrayView bytes);

} // namespace kt
