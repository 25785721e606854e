#pragma once

#include "solver/support/monitor.h"

#include <QCoreApplication>
#include <QFile>

namespace kt {

/// Reads a file, a pipe or standard input, up to a size limit. Errors throw a Failure that names the file and cause.
class InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    explicit InputFile(const QString& path);
    /// Opens a file that was named on the command line, where "-" means standard input.
    static InputFile ofArgument(const QString& name)
    {
        return name == u"-" ? InputFile(StandardInput()) : InputFile(name);
    }

    /// Appends to `bytes` until the file ends (returning true) or `bytes` is longer than `limit` (returning false). It
    /// never waits for more data than the limit needs. Throws Cancelled if the monitor asks it to stop, even while it
    /// is waiting on a pipe.
    bool readInto(QByteArray& bytes, std::size_t limit, const Monitor& monitor = {});
    [[noreturn]] void refuseAsLargerThan(std::size_t limit) const;

    QByteArray readAll(std::size_t limit);

private:
    struct StandardInput {};

    explicit InputFile(StandardInput /*tag*/);
    [[noreturn]] void fail(const QString& cause) const;
    void waitForBytes(const Monitor& monitor) const;

    QString m_path;
    QFile m_file;
};

} // namespace kt
