#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Runs `knights-tour explain`, which shows the moves of a search that no tour can follow, and how many backtracks each
/// one costs. It throws Failure for bad input or output.
class ExplainCommand {
    Q_DECLARE_TR_FUNCTIONS(ExplainCommand)

public:
    static ExitCode execute(const Arguments& arguments);
};

} // namespace kt
