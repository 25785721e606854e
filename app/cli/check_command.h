#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments);
};

} // namespace kt
