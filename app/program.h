#pragma once

#include <QtGlobal>

namespace kt {

/// Runs a subcommand or opens the window, and returns the exit code. On Windows this function is in a DLL, which the
/// GUI executable and the console executable share.
Q_DECL_EXPORT int runProgram(int argc, char** argv);

} // namespace kt
