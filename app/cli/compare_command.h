#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Runs `knights-tour compare`, which tries several strategies from many start squares and reports how each does.
class CompareCommand {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments);
};

} // namespace kt
