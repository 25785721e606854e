#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace kt {

/// A file's modification time and size, which show whether it has changed. The default value means a missing file.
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
