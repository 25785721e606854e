#include "app/core/io/output_file.h"

#include "app/core/io/failure.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace kt {
namespace {

/// The 1 of /dev/fd/1, to which /dev/stdout is a link. The file behind it may be a log that the shell is adding to.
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

/// When a write is cut short, only the next one says why.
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
        // The file took every byte, so the encoder failed, and ours fail only when they are out of memory.
        if (!isWhole)
            throw std::bad_alloc();
    };
    checkWritable(path);
    // With a buffer, commit() would not notice that the last bytes did not fit on the disk.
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
    // The administrator may write any file, but one that nobody may write was protected on purpose.
    const bool hasWriter = file.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    if (file.exists() && !isStream(path) && !(hasWriter && file.isWritable()))
        refuseToWrite(path, QCoreApplication::translate("OutputFile", "it is read-only"));
}

void refuseToWrite(const QString& path, const QString& cause)
{
    throw Failure(
        QCoreApplication::translate("OutputFile", "Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace kt
