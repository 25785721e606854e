#include "app/support/file_io.h"

#include "app/support/failure.h"
#include "solver/formats/read_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace kt {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    [[noreturn]] static void cannotRead(const QString& path, const QString& cause)
    {
        throw Failure(tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(path), cause));
    }

    [[noreturn]] static void cannotWrite(const QString& path, const QString& cause)
    {
        throw Failure(tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause));
    }

    static QString isFolder() { return tr("it is a folder"); }
    static QString noFolder() { return tr("its folder does not exist"); }
    static QString tooLarge() { return tr("it is larger than the limit of %1 MiB").arg(mostBytesToRead >> 20U); }
};

QByteArray readAll(QFile& file, const QString& name)
{
    constexpr auto limit = static_cast<qint64>(mostBytesToRead);
    constexpr qint64 piece = 1 << 20;
    QByteArray bytes;
    // A pipe or a device has no size to ask for, and may never end.
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(piece);
        if (file.error() != QFile::NoError)
            Files::cannotRead(name, file.errorString());
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    Files::cannotRead(name, Files::tooLarge());
}

} // namespace

QByteArray readFile(const QString& path)
{
    if (QFileInfo(path).isDir())
        Files::cannotRead(path, Files::isFolder());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        Files::cannotRead(path, file.errorString());
    return readAll(file, path);
}

QByteArray readStandardInput()
{
    const QString name = QStringLiteral("-");
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly))
        Files::cannotRead(name, file.errorString());
    return readAll(file, name);
}

void checkWritable(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        Files::cannotWrite(path, Files::isFolder());
    if (!QFileInfo(info.absolutePath()).isDir())
        Files::cannotWrite(path, Files::noFolder());
}

void writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write, const Monitor& monitor)
{
    checkWritable(path);
    // A device or a pipe is written as it is: renaming a file over it would destroy it.
    const bool isSpecial = QFileInfo::exists(path) && !QFileInfo(path).isFile();
    QFile direct(path);
    QSaveFile staged(path);
    QFileDevice& file = isSpecial ? static_cast<QFileDevice&>(direct) : staged;
    const bool written = file.open(QIODevice::WriteOnly) && write(file) && file.flush();
    if (monitor.shouldStop())
        throw Cancelled();
    if (!written || (!isSpecial && !staged.commit()))
        Files::cannotWrite(path, file.errorString());
}

Sink sinkFor(QIODevice& device)
{
    return [&device](std::string_view text) { return device.write(text.data(), std::ssize(text)) == std::ssize(text); };
}

} // namespace kt
