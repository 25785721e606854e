#include "app/core/io/decoding.h"

#include <QStringDecoder>

namespace kt {

DecodedText decodeText(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    return {std::move(text), decoder.hasError()};
}

} // namespace kt
