#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "solver/count/count_request.h"

namespace kt {

/// Runs `knights-tour count`. It throws Failure for bad input, and for a board that is too large.
class CountCommand {
    Q_DECLARE_TR_FUNCTIONS(CountCommand)

public:
    static ExitCode execute(const Arguments& arguments);

private:
    static ExitCode count(const CountRequest& request, const Limits& limits, bool asJson);
    static ExitCode estimate(const CountRequest& request, Seconds time, Seed seed, bool asJson);
};

} // namespace kt
