#pragma once

#include <cstdint>

namespace kt {

/// The subcommands, and the window that opens when there is none.
enum class Command : std::uint8_t { Window, Solve, Explain, Compare, Count, Check, Diagnose, Lesson };

} // namespace kt
