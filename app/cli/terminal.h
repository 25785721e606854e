#pragma once

#include "solver/formats/tour_writer.h"

#include <QString>

namespace kt {

/// Throws Failure if standard output cannot take it all.
void writeToStandardOutput(const std::function<bool(const Sink&)>& write);
void print(const QByteArray& bytes);
/// One line on standard error, whatever characters the message holds.
void say(const QString& message);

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

/// From the first call on, Ctrl+C asks the work to stop, so that it can remove the file that it has half written.
void catchInterrupts();
/// Ends the process as Ctrl+C would have, if it was pressed.
void resumeInterrupt();

} // namespace kt
