#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "solver/diagnosis/call_log.h"

namespace kt {

/// Runs `knights-tour diagnose`, which looks for the bug in a user's program. A call log (a line for each call of the
/// program's search function) is checked as it arrives. Any other text is checked as a tour.
class DiagnoseCommand {
    Q_DECLARE_TR_FUNCTIONS(DiagnoseCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments);

    /// Returns the full report on a call log, with one paragraph on each line.
    static QString textOf(const LogReport& report, const Limits& limits);
    /// Returns instructions: the print statement that makes a call log in each language, and the command to check it.
    static QString howToMakeLog(BoardSize size);

private:
    static ExitCode printReport(const LogReport& report, const Arguments& arguments);
};

} // namespace kt
