#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Judges a program's result, for `check` and for `diagnose`, which says more about it.
class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    /// Throws Failure for bad input or output.
    static ExitCode execute(const Arguments& arguments, const QByteArray& text);
};

} // namespace kt
