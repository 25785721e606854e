#pragma once

#include <cstdint>

namespace kt {

enum class ExitCode : std::uint8_t {
    /// A tour was found, the file holds a complete tour, or the table or count is done.
    Done = 0,
    /// It is proved that there is no tour, or the file's tour is partial or invalid.
    NoTour = 1,
    BadInput = 2,
    /// Nothing is claimed about whether a tour exists.
    GaveUp = 3,
};

} // namespace kt
