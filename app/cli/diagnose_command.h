#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "solver/diagnosis/call_log.h"

namespace kt {

/// Checks a call log as it arrives. Any other text is a program's result, and goes to CheckCommand.
class DiagnoseCommand {
    Q_DECLARE_TR_FUNCTIONS(DiagnoseCommand)

public:
    static constexpr Limits defaultLimits{.time = Seconds(30)};

    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments);

    /// Returns all that the log shows, with a paragraph on each line.
    static QString textOf(const LogReport& report, const Limits& limits);
    /// Returns the print lines, and the command that checks their output.
    static QString howToMakeLog(BoardSize size);

private:
    static ExitCode answer(const LogReport& report, const Arguments& arguments);
};

} // namespace kt
