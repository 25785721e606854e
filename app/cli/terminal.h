#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

/// Throws Failure if standard output cannot take it all.
void writeToStandardOutput(const std::function<bool(const Sink&)>& write);
void print(const QByteArray& bytes);
/// One line on standard error, whatever characters the message holds.
void printError(const QString& message);
/// After a double click on Windows there is no standard error, so there it shows a message box.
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

/// While one exists, Ctrl+C and its like only ask the work to stop, through ProgressLine's monitor, so that it can
/// remove the file that it has half written. The process then ends as the signal would have ended it.
///
/// A stream leaves nothing to remove, and a write to one may wait for ever, so for a stream the signals are left alone.
class InterruptGuard {
public:
    explicit InterruptGuard(const QString& outputPath);
    ~InterruptGuard();
    Q_DISABLE_COPY_MOVE(InterruptGuard)

private:
    std::vector<int> m_caught;
};

/// On Windows a program with a window has no console, so it borrows that of whoever started it.
/// Closing that console then ends the program, so the window must not call this.
void attachToConsole();

/// Otherwise the system would end the process without a message.
void failWritesPastTheSizeLimit();

} // namespace kt
