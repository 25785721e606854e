#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Runs `knights-tour solve --tours`, which lists several tours. It throws Failure for bad input or output.
class ListCommand {
    Q_DECLARE_TR_FUNCTIONS(ListCommand)

public:
    static ExitCode execute(const Arguments& arguments);

private:
    static Request requestOf(const Arguments& arguments);
};

} // namespace kt
