#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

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

inline Exit runProgram(const QString& folder, const QString& arguments, const QByteArray& input = {},
                       const QString& language = QStringLiteral("en_GB"))
{
    QProcess process;
    launch(process, folder, KNIGHTS_TOUR_PROGRAM, QProcess::splitCommand(arguments), language);
    process.write(input);
    return exitOf(process);
}

} // namespace kt::test
