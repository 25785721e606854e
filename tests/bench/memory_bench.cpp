#include "tests/bench/report.h"
#include "tests/support/logging_program.h"

#include <QFile>
#include <QProcess>

namespace kt::bench {
namespace {

/// Returns the peak memory of a process in bytes, and ends it. Linux shows the peak only while the process lives.
double takePeakMemory(QProcess& process)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(process.processId()));
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    process.kill();
    process.waitForFinished();
    const double kilobytes = text.section("VmHWM:", 1).section("kB", 0, 0).toDouble();
    return kilobytes > 0 ? kilobytes * 1024 : qQNaN();
}

/// The program's output is left unread until the tour is ready and most of it has been streamed.
double peakMemory(const QString& arguments, qint64 bytesToRead)
{
    QProcess process;
    process.start(KNIGHTS_TOUR_PROGRAM, QProcess::splitCommand(arguments));
    for (qint64 read = 0; read < bytesToRead && process.waitForReadyRead(120'000);)
        read += process.readAllStandardOutput().size();
    return takePeakMemory(process);
}

/// The log is one call short of the limit, so that the program is still waiting for more.
double peakMemoryForLongLog()
{
    const test::LoggingRun run({.rows = 8, .columns = 8, .start = {3, 3}, .maxCalls = 9'999'999});
    QProcess process;
    process.start(KNIGHTS_TOUR_PROGRAM, {"diagnose", "-", "--size", "8"});
    process.write(QByteArray::fromStdString(run.log()));
    while (process.waitForBytesWritten(120'000)) {
    }
    return takePeakMemory(process);
}

} // namespace

void measureMemory(Report& report)
{
    constexpr qint64 maximum = 390'000'000;
    report.atMost("peak memory, 10000x10000 closed as npy",
                  peakMemory("solve --size 10000 --closed --format npy", maximum) / 1e6, "MB", 150);
    report.atMost("peak memory, 10000x10000 with an end: of that without",
                  peakMemory("solve --size 10000 --end 10000,9999 --format npy", maximum) /
                      peakMemory("solve --size 10000 --format npy", maximum),
                  "x", 2);
    report.atMost("peak memory, 9999x9999 as a grid", peakMemory("solve --size 9999 --start 4001,6001", maximum) / 1e6,
                  "MB", 150);
    report.atMost("peak memory, a pipe of ten million calls", peakMemoryForLongLog() / 1e6, "MB", 100);
    const QString holed = "solve --size 2000 --closed --format npy --block 10,10 --block ";
    report.atMost("peak memory, 2000x2000 closed with two holes side by side", peakMemory(holed + "10,11", 1) / 1e6,
                  "MB", 150);
    report.atMost("  far apart", peakMemory(holed + "1990,1991", 1) / 1e6, "MB", 150);
    report.atMost("peak memory per square, squirrel-cull on 10000x10000",
                  peakMemory("solve --size 10000 --heuristic squirrel-cull --format npy", maximum) / 1e8, "B", 8);
}

} // namespace kt::bench
