#include "app/core/io/input_file.h"

#include "app/core/io/failure.h"

#include <QDir>
#include <QFileInfo>

#include <qplatformdefs.h>

#include <fcntl.h>

#ifdef Q_OS_UNIX
#include <poll.h>
#else
#include <qt_windows.h>
#endif

namespace kt {

InputFile::InputFile(const QString& path) : m_path(path), m_file(path)
{
    checkNameIsUnicode(path);
    if (QFileInfo(path).isDir())
        fail(tr("it is a folder"));
#ifdef Q_OS_UNIX
    // QFile::open() would block until a FIFO has a writer. That cannot be cancelled, so the window could not close.
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0 || !m_file.open(descriptor, QFile::ReadOnly, QFile::AutoCloseHandle))
        fail(messageOfErrno(errno));
#else
    if (!m_file.open(QFile::ReadOnly))
        fail(causeOf(m_file));
#endif
}

InputFile::InputFile(StandardInput /*tag*/) : m_path(QStringLiteral("-"))
{
#ifdef Q_OS_WIN
    // In text mode, Windows would end the input at any Ctrl+Z byte, and UTF-16 text may contain that byte.
    _setmode(0, _O_BINARY);
#endif
    if (!m_file.open(0, QFile::ReadOnly | QFile::Unbuffered))
        fail(causeOf(m_file));
}

void InputFile::fail(const QString& cause) const
{
    throw Failure(tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(m_path), cause));
}

void InputFile::refuseAsLargerThan(std::size_t limit) const
{
    fail(tr("it is larger than the limit of %1 MiB").arg(limit >> 20U));
}

void InputFile::waitForBytes(const Monitor& monitor) const
{
    for (bool isReady = false; !isReady;) {
        if (monitor.shouldStop())
            throw Cancelled();
#ifdef Q_OS_UNIX
        constexpr int milliseconds = 50;
        pollfd question{m_file.handle(), POLLIN, 0};
        isReady = ::poll(&question, 1, milliseconds) != 0;
#else
        // PeekNamedPipe() fails for anything but an open pipe. In that case a read will not block, so it may go ahead.
        const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(m_file.handle()));
        DWORD available = 0;
        isReady = !PeekNamedPipe(handle, nullptr, 0, nullptr, &available, nullptr) || available > 0;
        if (!isReady)
            Sleep(1);
#endif
    }
}

bool InputFile::readInto(QByteArray& bytes, std::size_t limit, const Monitor& monitor)
{
    constexpr unsigned pieceSize = 1U << 16U;
    std::vector<char> piece(pieceSize);
    // The file is read in pieces, because a pipe or a device has no known size and may never end.
    while (static_cast<std::size_t>(bytes.size()) <= limit) {
        waitForBytes(monitor);
        // QFile::read() would wait until the piece is full, and would read on past a terminal's Ctrl+D.
        const auto count = QT_READ(m_file.handle(), piece.data(), pieceSize);
        if (count == 0)
            return true;
        if (count > 0)
            bytes.append(piece.data(), count);
        else if (errno != EAGAIN && errno != EINTR)
            fail(messageOfErrno(errno));
    }
    return false;
}

QByteArray InputFile::readAll(std::size_t limit)
{
    QByteArray bytes;
    if (!readInto(bytes, limit))
        refuseAsLargerThan(limit);
    return bytes;
}

} // namespace kt
