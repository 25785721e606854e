#include "app/core/io/output_file.h"

#include "app/core/io/failure.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace kt {
namespace {

/// Returns N if the path leads to /dev/fd/N, as /dev/stdout does. The caller then writes to descriptor N, because
/// opening the path again could truncate a file to which the shell has redirected the output.
std::optional<int> descriptorNamedBy(const QString& path)
{
    constexpr int maxLinks = 40;
    QFileInfo file(path);
    for (int links = 0; links < maxLinks && file.exists(); ++links, file.setFile(file.symLinkTarget())) {
        if (QFileInfo(file.path()) == QFileInfo(QStringLiteral("/dev/fd")))
            return file.fileName().toInt();
    }
    return std::nullopt;
}

/// Writes in a loop, because a partial write sets no error: only the next write reports the cause.
bool writeAllTo(QFileDevice& file, std::string_view bytes)
{
    while (!bytes.empty() && file.error() == QFile::NoError)
        bytes.remove_prefix(std::max<qint64>(file.write(bytes.data(), std::ssize(bytes)), 0));
    return file.error() == QFile::NoError;
}

} // namespace

void writeAtomically(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor)
{
    const auto fill = [&](QFileDevice& file) {
        const bool isWhole = file.isOpen() && write([&](std::string_view bytes) {
                                 return !monitor.shouldStop() && writeAllTo(file, bytes);
                             });
        if (monitor.shouldStop())
            throw Cancelled();
        if (!file.isOpen() || file.error() != QFile::NoError)
            refuseToWrite(path, causeOf(file));
        // The file reported no error, so an incomplete write means that `write` itself failed, for lack of memory.
        if (!isWhole)
            throw std::bad_alloc();
    };
    checkWritable(path);
    // The file is unbuffered, because QSaveFile::commit() would not notice that buffered bytes did not fit on disk.
    constexpr QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (isStream(path)) {
        QFile stream(path);
        const auto descriptor = descriptorNamedBy(path);
        std::ignore = descriptor ? stream.open(*descriptor, mode) : stream.open(mode);
        fill(stream);
        return;
    }
    QSaveFile file(path);
    std::ignore = file.open(mode);
    fill(file);
    if (!file.commit())
        refuseToWrite(path, causeOf(file));
}

void writeBytes(const QString& path, const QByteArray& bytes, const Monitor& monitor)
{
    writeAtomically(
        path, [&](const Sink& sink) { return sink(bytes.toStdString()); }, monitor);
}

bool isStream(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isDir() && (!file.isFile() || descriptorNamedBy(path));
}

void checkWritable(const QString& path)
{
    checkNameIsUnicode(path);
    const QFileInfo file(path);
    if (file.isDir() || file.fileName().isEmpty())
        refuseToWrite(path, QCoreApplication::translate("OutputFile", "it is a folder"));
    if (!file.dir().exists())
        refuseToWrite(path, QCoreApplication::translate("OutputFile", "its folder does not exist"));
    // The administrator may write any file, but a file with no write permission at all was protected on purpose.
    const bool hasWritePermission =
        file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    if (file.exists() && !isStream(path) && !(hasWritePermission && file.isWritable()))
        refuseToWrite(path, QCoreApplication::translate("OutputFile", "it is read-only"));
}

void refuseToWrite(const QString& path, const QString& cause)
{
    throw Failure(
        QCoreApplication::translate("OutputFile", "Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace kt
