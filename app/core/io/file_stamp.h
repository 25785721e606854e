#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace kt {

/// Tells one version of a file from the next. The default value stands for a file that does not exist.
struct FileStamp {
    static FileStamp of(const QString& path)
    {
        const QFileInfo file(path);
        return file.isFile() ? FileStamp{file.lastModified(), file.size()} : FileStamp();
    }

    bool exists() const { return modified.isValid(); }

    QDateTime modified{};
    qint64 size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

} // namespace kt
