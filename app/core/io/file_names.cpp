#include "app/core/io/file_names.h"

#include <QDir>
#include <QUrl>

namespace kt {
namespace {

/// The byte b is stored as this character plus b.
constexpr char32_t firstEscape = 0x10FE00;

bool isEscape(char32_t character)
{
    return character >= firstEscape + 0x80 && character <= firstEscape + 0xFF;
}

/// UTF-8, except that `encodeByte` converts each escaped byte.
QByteArray encoded(const QString& path, QByteArray (*encodeByte)(char))
{
    QByteArray bytes;
    for (const char32_t character : path.toUcs4()) {
        bytes += isEscape(character) ? encodeByte(static_cast<char>(character - firstEscape))
                                     : QString::fromUcs4(&character, 1).toUtf8();
    }
    return bytes;
}

} // namespace

QString decodeFileName(const QByteArray& bytes)
{
    QString text = QString::fromUtf8(bytes);
    if (text.toUtf8() == bytes && std::ranges::none_of(text.toUcs4(), isEscape))
        return text;
    std::u32string escaped;
    for (const char byte : bytes) {
        const char32_t value = static_cast<unsigned char>(byte);
        escaped += value < 0x80 ? value : firstEscape + value;
    }
    return QString::fromStdU32String(escaped);
}

QString pathFrom(const std::filesystem::path& path)
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.generic_wstring());
#else
    return decodeFileName(QByteArray::fromStdString(path.native()));
#endif
}

QString pathFrom(const QUrl& localFile)
{
#ifdef Q_OS_WIN
    return localFile.toLocalFile();
#else
    return decodeFileName(QByteArray::fromPercentEncoding(localFile.path(QUrl::FullyEncoded).toLatin1()));
#endif
}

std::filesystem::path nativePath(const QString& path)
{
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return encoded(path, [](char byte) { return QByteArray(1, byte); }).toStdString();
#endif
}

QString readableName(const QString& path)
{
    return QString::fromUtf8(encoded(QDir::toNativeSeparators(path),
                                     [](char byte) { return "\\x" + QByteArray(1, byte).toHex().toUpper(); }));
}

QString absolutePathOf(const QString& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), error);
    return error ? path : pathFrom(absolute);
}

QString folderOf(const QString& path)
{
    return pathFrom(nativePath(absolutePathOf(path)).parent_path());
}

QString fileNameOf(const QString& path)
{
    return pathFrom(nativePath(path).filename());
}

QString extensionOf(const QString& path)
{
    const QString name = fileNameOf(path);
    return name.contains(u'.') ? name.section(u'.', -1).toLower() : QString();
}

bool fileExists(const QString& path)
{
    std::error_code unknown;
    return std::filesystem::exists(nativePath(path), unknown);
}

std::optional<FileStamp> stampOf(const QString& path)
{
    std::error_code error;
    const FileStamp stamp{std::filesystem::last_write_time(nativePath(path), error),
                          std::filesystem::file_size(nativePath(path), error)};
    return error ? std::nullopt : std::optional(stamp);
}

} // namespace kt
