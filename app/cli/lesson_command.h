#pragma once

#include "app/cli/arguments.h"
#include "app/cli/exit_code.h"
#include "app/features/lessons/lesson_export.h"

namespace kt {

/// Runs `knights-tour lesson`, which exports a lesson as PDF, HTML or JSON. It throws Failure for bad input or output.
class LessonCommand {
    Q_DECLARE_TR_FUNCTIONS(LessonCommand)

public:
    static ExitCode execute(const Arguments& arguments);

private:
    static LessonExport::Form formOf(const Arguments& arguments);
};

} // namespace kt
