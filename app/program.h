#pragma once

#include <QtGlobal>

namespace kt {

/// Runs a subcommand or opens the window, and returns the exit code. On Windows it is in a DLL, which the windowed
/// program and its console twin share.
Q_DECL_EXPORT int runProgram(int argc, char** argv);

} // namespace kt
