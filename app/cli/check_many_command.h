#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"

namespace kt {

/// Runs `check` on several files, such as the outputs of a whole class, and prints a row for each.
class CheckManyCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckManyCommand)

public:
    /// Throws Failure for bad options or a failed write. An unreadable file is only marked as failed in its row.
    static ExitCode execute(const Arguments& arguments);

private:
    static QString tableOf(const std::vector<QStringList>& rows);
};

} // namespace kt
