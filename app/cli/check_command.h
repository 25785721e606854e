#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Both `check` and `diagnose`, which says more about the same input.
class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments);
};

} // namespace kt
