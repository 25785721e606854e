#pragma once

#include <array>
#include <cstdint>

namespace kt {

/// The subcommands, and the window that opens when there is none.
enum class Command : std::uint8_t { Window, Solve, Explain, Compare, Count, Check, Diagnose, Lesson };

inline constexpr std::array subcommands{Command::Solve, Command::Explain,  Command::Compare, Command::Count,
                                        Command::Check, Command::Diagnose, Command::Lesson};

} // namespace kt
