#include "app/core/io/output_file.h"

#include "app/core/io/failure.h"
#include "app/core/io/file_names.h"

#include <QRandomGenerator>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace kt {
namespace {

namespace fs = std::filesystem;

/// The number in /dev/fd/1, which names a file that this process has open already.
std::optional<int> descriptorNamedBy(const fs::path& path)
{
    std::error_code unknown;
    bool isNumber = false;
    const int number = pathFrom(path.filename()).toInt(&isNumber);
    return isNumber && fs::equivalent(path.parent_path(), "/dev/fd", unknown) ? std::optional(number) : std::nullopt;
}

/// Follows symbolic links, even to a file that is yet to be made. It stops at a descriptor: /dev/stdout leads on to
/// whatever file the shell is appending to, which is not ours to replace.
fs::path targetOf(const QString& path)
{
    constexpr int maxLinks = 40;
    std::error_code unknown;
    fs::path target = nativePath(absolutePathOf(path));
    for (int links = 0; links < maxLinks && !descriptorNamedBy(target) && fs::is_symlink(target, unknown); ++links)
        target = target.parent_path() / fs::read_symlink(target, unknown);
    return target;
}

std::FILE* openFile(const fs::path& path, const char* mode)
{
#ifdef Q_OS_UNIX
    // A copy of a descriptor shares its place in the file, which opening the name again would not.
    const auto descriptor = descriptorNamedBy(path);
    return descriptor ? ::fdopen(::dup(*descriptor), mode) : std::fopen(path.c_str(), mode);
#else
    // The C library that every Windows has does not know the "x" that refuses an existing file.
    return _wfopen(path.c_str(), QString::fromLatin1(mode).remove(u'x').toStdWString().c_str());
#endif
}

bool reachesDisk(std::FILE* file)
{
#ifdef Q_OS_UNIX
    return ::fsync(::fileno(file)) == 0 || errno == EINVAL;
#else
    return _commit(_fileno(file)) == 0;
#endif
}

bool isReadOnly([[maybe_unused]] const fs::path& path, const fs::file_status& status)
{
#ifdef Q_OS_UNIX
    if (::access(path.c_str(), W_OK) != 0)
        return true;
#endif
    // The administrator may write any file, but one that nobody may write was protected on purpose.
    constexpr fs::perms anyWriter = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (status.permissions() & anyWriter) == fs::perms::none;
}

} // namespace

void OutputFile::fail(const QString& path, const QString& cause)
{
    throw Failure(tr("Cannot write %1: %2.").arg(readableName(path), cause));
}

void OutputFile::checkWritable(const QString& path)
{
    const fs::path target = targetOf(path);
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (!fs::status_known(status))
        fail(path, QString::fromLocal8Bit(error.message().c_str()));
    if (fs::is_directory(status))
        fail(path, tr("it is a folder"));
    if (!fs::is_directory(target.parent_path(), error))
        fail(path, tr("its folder does not exist"));
    if (fs::exists(status) && !isStream(path) && isReadOnly(target, status))
        fail(path, tr("it is read-only"));
}

bool OutputFile::isStream(const QString& path)
{
    const fs::path target = targetOf(path);
    std::error_code unknown;
    return descriptorNamedBy(target) || fs::is_other(target, unknown);
}

OutputFile::OutputFile(const QString& path) : m_path(path), m_target(targetOf(path))
{
    checkWritable(path);
    if (isStream(path))
        m_file = openFile(m_target, "wb");
    else
        openTemporary();
    if (!m_file)
        fail(path, messageOfErrno(errno));
}

void OutputFile::openTemporary()
{
    m_temporary =
        m_target.parent_path() / (".knights-tour-" + std::to_string(QRandomGenerator::global()->generate64()));
#ifdef O_TMPFILE
    // It gets its name through /proc, which a container may lack; and not every file system has such files.
    if (::access("/proc/self/fd", F_OK) == 0) {
        const int descriptor = ::open(m_target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        m_isNameless = descriptor >= 0;
        m_file = m_isNameless ? ::fdopen(descriptor, "wb") : nullptr;
    }
#endif
    if (!m_isNameless)
        m_file = openFile(m_temporary, "wbx");
}

OutputFile::~OutputFile()
{
    if (m_file)
        std::ignore = std::fclose(m_file);
    if (std::error_code unknown; !m_temporary.empty())
        fs::remove(m_temporary, unknown);
}

/// The first error is the cause, and errno belongs to the thread that met it, so it is kept at once.
void OutputFile::noteIf(bool failed)
{
    if (failed && m_error == 0)
        m_error = errno != 0 ? errno : EIO;
}

bool OutputFile::write(std::string_view bytes)
{
    noteIf(!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), m_file) != bytes.size());
    return m_error == 0;
}

void OutputFile::close()
{
    noteIf(std::fflush(m_file) != 0);
    noteIf(!m_temporary.empty() && !reachesDisk(m_file));
#ifdef O_TMPFILE
    const std::string nameless = "/proc/self/fd/" + std::to_string(::fileno(m_file));
    noteIf(m_isNameless && ::linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, m_temporary.c_str(), AT_SYMLINK_FOLLOW) != 0);
#endif
    noteIf(std::fclose(std::exchange(m_file, nullptr)) != 0);
    if (m_error != 0)
        fail(m_path, messageOfErrno(m_error));
}

void OutputFile::commit()
{
    if (m_temporary.empty())
        return;
    std::error_code error;
    if (const fs::file_status replaced = fs::status(m_target, error); fs::exists(replaced))
        fs::permissions(m_temporary, replaced.permissions(), error);
    fs::rename(m_temporary, m_target, error);
    if (error)
        fail(m_path, QString::fromLocal8Bit(error.message().c_str()));
    m_temporary.clear();
}

void fill(OutputFile& file, const std::function<bool(const Sink&)>& write, const Monitor& monitor)
{
    const bool isWhole = write([&](std::string_view bytes) { return !monitor.shouldStop() && file.write(bytes); });
    if (monitor.shouldStop())
        throw Cancelled();
    file.close();
    // The file took every byte, so the encoder failed, and ours fail only when they are out of memory.
    if (!isWhole)
        throw std::bad_alloc();
}

void writeAtomically(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor)
{
    OutputFile file(path);
    fill(file, write, monitor);
    file.commit();
}

void writeBytes(const QString& path, const QByteArray& bytes, const Monitor& monitor)
{
    writeAtomically(
        path, [&](const Sink& sink) { return sink(bytes.toStdString()); }, monitor);
}

} // namespace kt
