#pragma once

#include <cstdint>

namespace kt {

/// The exit status of the program.
enum class ExitCode : std::uint8_t {
    /// A tour was found, the file holds a complete tour, or the table or count is done.
    Done = 0,
    /// It is proved that there is no tour, or the file's tour is partial or invalid.
    Failed = 1,
    BadInput = 2,
    /// The work ended without an answer, so a tour may or may not exist.
    GaveUp = 3,
};

} // namespace kt
