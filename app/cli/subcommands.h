#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "solver/problem/solution.h"

namespace kt {

/// The subcommands. They throw Failure for bad input or output.
class Subcommands {
    Q_DECLARE_TR_FUNCTIONS(Subcommands)

public:
    /// Whether running it needs fonts, and so a QGuiApplication.
    static bool drawsPictures(const Arguments& arguments);
    static bool opensWindow(const Arguments& arguments);
    static ExitCode execute(const Arguments& arguments);

private:
    static QString summaryOf(const Request& request, const SolveResult& result);
    static ExitCode solve(const Arguments& arguments);
};

} // namespace kt
