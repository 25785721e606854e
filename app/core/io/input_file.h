#pragma once

#include "solver/support/monitor.h"

#include <QCoreApplication>
#include <QFile>

namespace kt {

/// A file, a pipe or standard input, read up to a limit. All of it throws Failure, naming the file and the cause.
class InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    explicit InputFile(const QString& path);
    /// On the command line, - is standard input.
    static InputFile ofArgument(const QString& name)
    {
        return name == u"-" ? InputFile(StandardInput()) : InputFile(name);
    }

    /// Reads on until `bytes` holds the whole file, and returns true, or holds more than `limit` bytes.
    /// It takes what a pipe has, and waits for no more than the limit needs.
    /// Throws Cancelled if the monitor stops it, even while it waits on a pipe.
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
