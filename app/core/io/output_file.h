#pragma once

#include "solver/formats/tour_writer.h"

#include <QCoreApplication>

#include <cstdio>
#include <filesystem>

namespace kt {

/// Writes a file so that it appears whole or not at all: the bytes go to a temporary file beside it, which commit()
/// renames. A stream, such as a device, a pipe or /dev/stdout, cannot be replaced and is written as it is.
///
/// QSaveFile does nearly this, but cannot take every name (see file_names.h) and forgets why a write failed.
/// All of it throws Failure, naming the file and the cause.
class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    /// Reports a problem before long work, and not after it.
    static void checkWritable(const QString& path);
    static bool isStream(const QString& path);
    [[noreturn]] static void fail(const QString& path, const QString& cause);

    explicit OutputFile(const QString& path);
    ~OutputFile();
    Q_DISABLE_COPY_MOVE(OutputFile)

    /// False once anything could not be written; close() then says why.
    bool write(std::string_view bytes);
    /// Makes sure that all is on the disk, still under the temporary name.
    void close();
    void commit();

private:
    void openTemporary();
    void noteIf(bool failed);

    QString m_path;
    /// The path with its symbolic links followed, so that they survive.
    std::filesystem::path m_target;
    /// Empty for a stream, and once committed.
    std::filesystem::path m_temporary;
    /// Linux can write a file that has no name yet, so even a crash leaves no temporary file.
    bool m_isNameless = false;
    std::FILE* m_file = nullptr;
    int m_error = 0;
};

/// Fills an OutputFile, and closes it. `write` returns false if it could not finish.
/// Throws Cancelled if the monitor stopped it.
void fill(OutputFile& file, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});

/// The same, and then commits it.
void writeAtomically(const QString& path, const std::function<bool(const Sink&)>& write, const Monitor& monitor = {});
void writeBytes(const QString& path, const QByteArray& bytes, const Monitor& monitor = {});

} // namespace kt
