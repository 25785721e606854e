#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

/// Calls `write` with a sink that goes to standard output. Throws Failure if any of the output cannot be written.
void writeToStandardOutput(const std::function<bool(const Sink&)>& write);
void print(const QByteArray& bytes);
/// Prints a message on standard error. Control characters become spaces, so that it is always one line.
void printMessage(const QString& message);
/// Prints the error. A Windows program started by a double click has no standard error, so it shows a message box.
void reportFatalError(const QString& message);

/// Shows a percentage on standard error, if that is a terminal and the work turns out to be slow.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    const Monitor& monitor() const { return m_monitor; }

private:
    Monitor m_monitor;
    Stopwatch m_stopwatch;
    std::atomic<int> m_shownPercent = -1;
};

/// While a guard exists, Ctrl+C and similar signals only ask the work to stop, through ProgressLine's monitor. The work
/// can then remove its half-written file. The destructor ends the process as the signal would have ended it.
///
/// The guard does nothing for a pipe or a device, where there is no file to remove and a write may block for ever.
class InterruptGuard {
public:
    explicit InterruptGuard(const QString& outputPath);
    ~InterruptGuard();
    Q_DISABLE_COPY_MOVE(InterruptGuard)

private:
    std::vector<int> m_caught;
};

/// Attaches to the parent process's console on Windows, where a GUI program has none of its own. Closing that console
/// then ends the program, so do not call this when opening the window.
void attachToConsole();

/// Ignores SIGXFSZ, so that a write past the file size limit fails with an error instead of killing the process.
void ignoreFileSizeSignal();

} // namespace kt
