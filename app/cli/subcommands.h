#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "solver/problem/solution.h"

namespace kt {

/// Runs the subcommand that the arguments name, or prints the help. It throws Failure for bad input or output.
class Subcommands {
    Q_DECLARE_TR_FUNCTIONS(Subcommands)

public:
    /// Says whether the subcommand draws pictures. Drawing needs fonts, and therefore a QGuiApplication.
    static bool drawsPictures(const Arguments& arguments);
    static bool opensWindow(const Arguments& arguments);
    static ExitCode execute(const Arguments& arguments);

private:
    static QString summaryOf(const Request& request, const SolveResult& result);
    static ExitCode solve(const Arguments& arguments);
};

} // namespace kt
