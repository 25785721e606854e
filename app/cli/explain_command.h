#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// `knights-tour explain`: where a search's work goes. It throws Failure for bad input or output.
class ExplainCommand {
    Q_DECLARE_TR_FUNCTIONS(ExplainCommand)

public:
    static ExitCode execute(const Arguments& arguments);
};

} // namespace kt
