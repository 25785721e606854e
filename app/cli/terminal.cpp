#include "app/cli/terminal.h"

#include "app/core/io/failure.h"
#include "app/core/io/output_file.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace kt {
namespace {

std::atomic<int>& caughtSignal()
{
    static std::atomic<int> number = 0;
    return number;
}

#ifdef Q_OS_WIN
/// Returns the handle of the console that the stream writes to, or null if it does not write to a console.
HANDLE consoleOf(std::FILE* stream)
{
    auto* handle = reinterpret_cast<HANDLE>(_fileno(stream) < 0 ? -1 : _get_osfhandle(_fileno(stream)));
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? handle : nullptr;
}
#endif

bool errorsGoToTerminal()
{
#ifdef Q_OS_WIN
    return consoleOf(stderr) != nullptr;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

bool writeTo(std::FILE* stream, std::string_view text)
{
#ifdef Q_OS_WIN
    // A console shows UTF-16 whatever its code page. Files and pipes get the same bytes as on any other system.
    if (HANDLE console = consoleOf(stream)) {
        const QString wide = QString::fromUtf8(text.data(), std::ssize(text));
        DWORD written = 0;
        return WriteConsoleW(console, wide.utf16(), static_cast<DWORD>(wide.size()), &written, nullptr);
    }
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size();
}

/// Writes to standard error. A failed write is ignored, because there is nowhere left to report it.
void writeToStandardError(const QByteArray& bytes)
{
    writeTo(stderr, bytes.toStdString());
    std::ignore = std::fflush(stderr);
}

} // namespace

void writeToStandardOutput(const std::function<bool(const Sink&)>& write)
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    // The sink may run on another thread, and each thread has its own errno, so save the value where the write fails.
    int error = 0;
    const auto succeeds = [&](bool result) {
        error = result ? error : errno;
        return result;
    };
    if (write([&](std::string_view text) { return succeeds(writeTo(stdout, text)); }) &&
        succeeds(std::fflush(stdout) == 0))
        return;
    throw Failure(
        QCoreApplication::translate("Files", "Cannot write to standard output: %1.").arg(messageOfErrno(error)));
}

void print(const QByteArray& bytes)
{
    writeToStandardOutput([&](const Sink& sink) { return sink(bytes.toStdString()); });
}

void printMessage(const QString& message)
{
    QString line = message;
    std::replace_if(
        line.begin(), line.end(), [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    writeToStandardError(line.toUtf8() + '\n');
}

void reportFatalError(const QString& message)
{
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, message.toStdWString().c_str(), L"Knight's Tour", MB_ICONWARNING);
        return;
    }
#endif
    printMessage(QStringLiteral("knights-tour: ") + message);
}

ProgressLine::ProgressLine()
{
    m_monitor.shouldStop = [] { return caughtSignal() != 0; };
    if (!errorsGoToTerminal())
        return;
    m_monitor.report = [this](double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (m_stopwatch.elapsed() > Seconds(0.5) && m_shownPercent.exchange(percent) != percent)
            writeToStandardError(QByteArray::number(percent).rightJustified(3) + "%\r");
    };
}

ProgressLine::~ProgressLine()
{
    if (m_shownPercent >= 0)
        writeToStandardError("    \r");
}

InterruptGuard::InterruptGuard(const QString& outputPath)
{
    if (isStream(outputPath))
        return;
#ifdef Q_OS_UNIX
    constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#else
    constexpr std::array interrupts{SIGINT, SIGBREAK};
#endif
    const auto note = [](int caught) {
        caughtSignal() = caught;
        // A second signal ends the process at once.
        std::ignore = std::signal(caught, SIG_DFL);
    };
    for (const int number : interrupts) {
        // If nohup or the shell has set a signal to be ignored, it stays ignored.
        if (std::signal(number, note) == SIG_IGN)
            std::ignore = std::signal(number, SIG_IGN);
        else
            m_caught.push_back(number);
    }
}

InterruptGuard::~InterruptGuard()
{
    for (const int number : m_caught)
        std::ignore = std::signal(number, SIG_DFL);
    if (caughtSignal() == 0)
        return;
#ifdef Q_OS_WIN
    // On Windows, raise() would exit with status 3, which this program uses to say that a search gave up.
    ExitProcess(STATUS_CONTROL_C_EXIT);
#else
    std::ignore = std::raise(caughtSignal());
#endif
}

void attachToConsole()
{
#ifdef Q_OS_WIN
    // A redirected stream already has a file descriptor, and must not be reopened.
    const bool lacksInput = _fileno(stdin) < 0;
    const bool lacksOutput = _fileno(stdout) < 0;
    const bool lacksErrors = _fileno(stderr) < 0;
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    if (lacksInput)
        std::ignore = std::freopen("CONIN$", "r", stdin);
    if (lacksOutput)
        std::ignore = std::freopen("CONOUT$", "w+", stdout);
    if (lacksErrors)
        std::ignore = std::freopen("CONOUT$", "w+", stderr);
#endif
}

void ignoreFileSizeSignal()
{
#ifdef Q_OS_UNIX
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace kt
