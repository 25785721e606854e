#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Checks the tour in one text for `knights-tour check`. For `diagnose`, it also looks for the program's bug.
class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments, const QByteArray& text);
};

} // namespace kt
