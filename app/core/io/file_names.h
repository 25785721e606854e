#pragma once

#include <QString>

#include <filesystem>
#include <optional>

class QUrl;

namespace kt {

// Qt takes a name that begins with a colon for a resource, and cannot spell one that is not UTF-8. So files are reached
// through std::filesystem, and in a QString each byte of such a name travels as a private-use character.

/// For a name as a Unix system gives it, in an argument for example.
QString decodeFileName(const QByteArray& bytes);
QString pathFrom(const std::filesystem::path& path);
QString pathFrom(const QUrl& localFile);
std::filesystem::path nativePath(const QString& path);

/// For people to read: a byte that is not UTF-8 shows as \xE9.
QString readableName(const QString& path);

QString absolutePathOf(const QString& path);
/// The absolute path of the folder that holds it.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
/// In lower case, without the dot.
QString extensionOf(const QString& path);
bool fileExists(const QString& path);

/// Tells one version of a file from the next.
struct FileStamp {
    std::filesystem::file_time_type modified;
    std::uintmax_t size;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing if there is no such regular file.
std::optional<FileStamp> stampOf(const QString& path);

} // namespace kt
