#include "app/core/io/decoding.h"

#include <QStringDecoder>

namespace kt {

QString decodeText(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

} // namespace kt
