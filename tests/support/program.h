#pragma once

#include "tests/support/files.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace kt::test {

/// How a run of the program ended.
struct Exit {
    /// Negative if it crashed or hung.
    int code = -1;
    QByteArray out;
    QByteArray error;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    /// What it printed if it succeeded, so that a comparison with nothing cannot pass after a crash.
    QByteArray outIfDone() const { return code == 0 ? out : "failed: " + error; }
};

/// Starts a process in `folder`, with no display. $KT names the program, for a shell to use.
inline void launch(QProcess& process, const QString& folder, const QString& program, const QStringList& arguments,
                   const QString& language = QStringLiteral("en_GB"))
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(QLatin1String(name));
    // A packaged program must find its libraries by itself.
    if (environment.contains("KT_PROGRAM"))
        environment.remove("PATH");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANGUAGE", language);
    environment.insert("KT", KNIGHTS_TOUR_PROGRAM);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
}

inline Exit exitOf(QProcess& process)
{
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs a tool of the build machine, such as the compiler, to its end. `out` has all that it printed.
inline Exit runTool(const QString& tool, const QStringList& arguments)
{
#ifdef UNDER_WINE
    // Wine starts a Linux program but cannot wait for it, so a shell leaves its output and exit code in files. Drive Z
    // is the Linux root.
    const QTemporaryDir folder;
    QStringList words =
        QStringList{"-c", R"("$@" >"$0/out" 2>&1; echo $? >"$0/new"; mv "$0/new" "$0/code")", folder.path(), tool} +
        arguments;
    QProcess::startDetached("Z:/bin/sh", words.replaceInStrings(QRegularExpression("^Z:"), {}));
    waitUntil([&] { return QFile::exists(folder.filePath("code")); }, "the tool");
    return {contentsOf(folder.filePath("code")).trimmed().toInt(), contentsOf(folder.filePath("out")), {}};
#else
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(tool, arguments);
    return exitOf(process);
#endif
}

/// $KT_PROGRAM may name another copy of the program to test, such as a packaged one.
inline QString programPath()
{
    return qEnvironmentVariable("KT_PROGRAM", KNIGHTS_TOUR_PROGRAM);
}

inline Exit runProgram(const QString& folder, const QString& arguments, const QByteArray& input = {},
                       const QString& language = QStringLiteral("en_GB"))
{
    QProcess process;
    launch(process, folder, programPath(), QProcess::splitCommand(arguments), language);
    process.write(input);
    return exitOf(process);
}

} // namespace kt::test
